//! What was pasted, dropped or piped in, before it is known to be a record, a backup or a board.

use std::{borrow::Cow, io::Read};

use flate2::read::GzDecoder;

use super::error::RecordError;

pub const MOST_BYTES: usize = 64 << 20;

/// What a player has pasted or opened, unpacked and decoded.
pub struct ImportedText<'a> {
    /// Unzipped.
    pub bytes: Cow<'a, [u8]>,
    /// The bytes as text, without what mail and chat programs add.
    pub text: String,
}

impl<'a> ImportedText<'a> {
    pub fn new(bytes: &'a [u8]) -> Result<Self, RecordError> {
        let bytes = unzipped(bytes)?;
        if bytes.len() > MOST_BYTES {
            return Err(RecordError::TooLarge);
        }
        let text = tidied(&encoding_rs::UTF_8.decode(&bytes).0);
        Ok(Self { bytes, text })
    }
}

/// Unpacks gzip, and passes anything else through. It stops just past the limit, however much the file
/// would give.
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

fn tidied(text: &str) -> String {
    let (is_quoted, has_curled_quotes) = (text.contains("\n>"), text.contains("“format”"));
    let mut tidy = String::with_capacity(text.len());
    for line in text.split_inclusive('\n') {
        let line = if is_quoted {
            line.trim_start_matches(['>', ' ', '\u{a0}'])
        } else {
            line
        };
        match line.is_ascii() {
            true => tidy.push_str(line),
            false => tidy.extend(line.chars().filter_map(|letter| match letter {
                '\u{ad}' | '\u{200b}' | '\u{2060}' | '\u{feff}' => None,
                '“' | '”' if has_curled_quotes => Some('"'),
                _ if letter.is_whitespace() && !letter.is_ascii() => Some(' '),
                _ => Some(letter),
            })),
        }
    }
    tidy
}
