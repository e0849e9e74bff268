//! Games from other 2048 programs. `docs/formats.md` describes their files.

mod andstatus;
mod next;
mod original;
mod transcript;
mod verse;

use super::{brought::Brought, error::RecordError, unplayed::Unplayed};

/// `NotARecord` if it is in none of their formats.
pub fn read(brought: &Brought) -> Result<Unplayed, RecordError> {
    let text = &brought.text;
    (andstatus::read(text))
        .or_else(|| next::read(text))
        .or_else(|| original::read(text))
        .or_else(|| verse::read(brought))
        .unwrap_or(Err(RecordError::NotARecord))
}

#[cfg(test)]
mod tests;
