//! Finds a record in what a player has brought.

use base64::{Engine, prelude::BASE64_URL_SAFE_NO_PAD as BASE64};

use super::{
    code, error::RecordError, foreign, imported_text::ImportedText, json, played::Record,
    times::MoveTimes, unplayed::Unplayed,
};

const TIMES_TAG: &str = ".times.";

impl Unplayed {
    /// Reads JSON, a code or a link, with any words around it, or another program's file.
    pub fn read(imported: &ImportedText) -> Result<Self, RecordError> {
        // JSON comes first, since one of its fields may hold another game's code.
        let own = [json::read, code::read]
            .into_iter()
            .map(|read| read(&imported.text));
        let read = (own.chain(std::iter::once_with(|| foreign::read(imported))))
            .find(|outcome| !matches!(outcome, Err(RecordError::NotARecord)))
            .unwrap_or(Err(RecordError::NotARecord))?;
        Ok(
            match (imported.text.split_once(TIMES_TAG)).map(|(_, times)| BASE64.decode(times)) {
                Some(Ok(times)) => read.with_times(MoveTimes(times.into())),
                _ => read,
            },
        )
    }
}

impl Record {
    /// The share code with the move times after it, for keeping on this device.
    pub fn to_code_with_times(&self) -> String {
        match &*self.times.0 {
            [] => self.to_code(),
            times => self.to_code() + TIMES_TAG + &BASE64.encode(times),
        }
    }

    #[cfg(any(test, feature = "internals"))]
    pub fn read(bytes: &[u8]) -> Result<Self, RecordError> {
        Unplayed::read(&ImportedText::new(bytes)?)?.play_all()
    }

    /// Reads a share code alone. The coach's own wasm uses this, and so needs no reader of JSON records.
    pub fn from_code(code: &str) -> Result<Self, RecordError> {
        code::read(code)?.play_all()
    }
}
