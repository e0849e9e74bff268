//! Games from other 2048 programs. `docs/formats.md` describes their files.

mod andstatus;
mod original;
mod transcript;
mod verse;

use super::{error::RecordError, unplayed::Unplayed};

/// `NotARecord` if the text is in none of their formats.
pub fn read(text: &str) -> Result<Unplayed, RecordError> {
    (verse::read(text))
        .or_else(|| andstatus::read(text))
        .or_else(|| original::read(text))
        .unwrap_or(Err(RecordError::NotARecord))
}

#[cfg(test)]
mod tests;
