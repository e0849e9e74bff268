//! Finds a record in whatever was pasted, dropped or piped in.

use std::{borrow::Cow, io::Read};

use flate2::read::GzDecoder;

use super::{code, error::RecordError, foreign, json, played::Record, unplayed::Unplayed};

pub const MOST_BYTES: usize = 16 << 20;

impl Unplayed {
    /// Reads JSON, a code or a link, with any words around it, or another program's file.
    pub fn read(bytes: &[u8]) -> Result<Self, RecordError> {
        let bytes = unzipped(bytes)?;
        if bytes.len() > MOST_BYTES {
            return Err(RecordError::TooLarge);
        }
        let mut text = decode_text(&bytes);
        if text.contains("\n>") {
            // Mail quotes each line.
            text = (text
                .split_inclusive('\n')
                .map(|line| line.trim_start_matches(['>', ' '])))
            .collect();
        }
        // JSON comes first, since one of its fields may hold another game's code.
        let readers = [json::read, code::read, foreign::read];
        let mut outcomes = readers.into_iter().map(|read| read(&text));
        (outcomes.find(|outcome| !matches!(outcome, Err(RecordError::NotARecord))))
            .unwrap_or(Err(RecordError::NotARecord))
    }
}

/// It stops just past the limit, however much the file would give.
fn unzipped(bytes: &[u8]) -> Result<Cow<'_, [u8]>, RecordError> {
    if !bytes.starts_with(&[0x1f, 0x8b]) {
        return Ok(bytes.into());
    }
    let (mut content, mut reader) = (
        Vec::new(),
        GzDecoder::new(bytes).take(MOST_BYTES as u64 + 1),
    );
    reader
        .read_to_end(&mut content)
        .map_err(|_| RecordError::BadGzip)?;
    Ok(content.into())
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

/// UTF-16 with a byte order mark, which Windows PowerShell writes to files, or UTF-8, or else Latin-1.
pub fn decode_text(bytes: &[u8]) -> Cow<'_, str> {
    let unit_from: fn([u8; 2]) -> u16 = match bytes {
        [0xff, 0xfe, ..] => u16::from_le_bytes,
        [0xfe, 0xff, ..] => u16::from_be_bytes,
        _ if let Ok(text) = str::from_utf8(bytes) => return text.into(),
        _ => return bytes.iter().copied().map(char::from).collect(),
    };
    let units = bytes.as_chunks().0.iter().copied().map(unit_from);
    char::decode_utf16(units)
        .map(|c| c.unwrap_or(char::REPLACEMENT_CHARACTER))
        .collect()
}
