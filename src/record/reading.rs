//! Finds a record in whatever was pasted, dropped or piped in.

use std::borrow::Cow;

use super::{code, error::RecordError, json, played::Record, unplayed::Unplayed};

pub const MOST_BYTES: usize = 16 << 20;

impl Unplayed {
    /// Reads JSON, a code or a link, with any words around it.
    pub fn read(bytes: &[u8]) -> Result<Self, RecordError> {
        if bytes.len() > MOST_BYTES {
            return Err(RecordError::TooLarge);
        }
        let mut text = decode_text(bytes);
        if text.contains("\n>") {
            // Mail quotes each line.
            text = (text
                .split_inclusive('\n')
                .map(|line| line.trim_start_matches(['>', ' '])))
            .collect();
        }
        // JSON comes first, since one of its fields may hold another game's code.
        match json::read(&text) {
            Err(RecordError::NotARecord) => code::read(&text),
            read => read,
        }
    }
}

impl Record {
    pub fn read(bytes: &[u8]) -> Result<Self, RecordError> {
        Unplayed::read(bytes)?.play_all()
    }

    /// For the coach's own wasm, which then needs no reader of JSON records.
    pub fn from_code(code: &str) -> Result<Self, RecordError> {
        code::read(code)?.play_all()
    }
}

/// UTF-8, or UTF-16 with a byte order mark, which Windows PowerShell writes to files.
pub fn decode_text(bytes: &[u8]) -> Cow<'_, str> {
    let unit_from: fn([u8; 2]) -> u16 = match bytes {
        [0xff, 0xfe, ..] => u16::from_le_bytes,
        [0xfe, 0xff, ..] => u16::from_be_bytes,
        _ => return String::from_utf8_lossy(bytes),
    };
    let units = bytes.as_chunks().0.iter().copied().map(unit_from);
    char::decode_utf16(units)
        .map(|c| c.unwrap_or(char::REPLACEMENT_CHARACTER))
        .collect()
}
