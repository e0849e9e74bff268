//! Games from other 2048 programs. `docs/formats.md` describes their files.

mod analyses;
mod andstatus;
mod next;
mod original;
mod transcript;
mod verse;

use super::{brought::Brought, error::RecordError, unplayed::Unplayed};

/// `NotARecord` if it is in none of their formats.
pub fn read(brought: &Brought) -> Result<Unplayed, RecordError> {
    let text = &brought.text;
    (analyses::is_analysis(brought).then_some(Err(RecordError::Analysis)))
        .or_else(|| andstatus::read(text))
        .or_else(|| next::read(brought))
        .or_else(|| original::read(text))
        .or_else(|| verse::read(brought))
        .unwrap_or(Err(RecordError::NotARecord))
}

#[cfg(test)]
mod tests;
