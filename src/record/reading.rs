//! Finds a record in what a player has brought.

use super::{
    brought::Brought, code, error::RecordError, foreign, json, played::Record, unplayed::Unplayed,
};

impl Unplayed {
    /// Reads JSON, a code or a link, with any words around it, or another program's file.
    pub fn read(brought: &Brought) -> Result<Self, RecordError> {
        // JSON comes first, since one of its fields may hold another game's code.
        let own = [json::read, code::read]
            .into_iter()
            .map(|read| read(&brought.text));
        (own.chain(std::iter::once_with(|| foreign::read(brought))))
            .find(|outcome| !matches!(outcome, Err(RecordError::NotARecord)))
            .unwrap_or(Err(RecordError::NotARecord))
    }
}

impl Record {
    #[cfg(any(test, feature = "internals"))]
    pub fn read(bytes: &[u8]) -> Result<Self, RecordError> {
        Unplayed::read(&Brought::new(bytes)?)?.play_all()
    }

    /// For the coach's own wasm, which then needs no reader of JSON records.
    pub fn from_code(code: &str) -> Result<Self, RecordError> {
        code::read(code)?.play_all()
    }
}
