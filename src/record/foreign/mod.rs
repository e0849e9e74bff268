//! Games from other 2048 programs. `docs/formats.md` describes their files.

mod analyses;
mod andstatus;
mod next;
mod original;
mod transcript;
mod verse;

use super::{error::RecordError, imported_text::ImportedText, unplayed::Unplayed};

/// `NotARecord` if it is in none of their formats.
pub fn read(imported: &ImportedText) -> Result<Unplayed, RecordError> {
    let text = &imported.text;
    (analyses::is_analysis(imported).then_some(Err(RecordError::Analysis)))
        .or_else(|| andstatus::read(text))
        .or_else(|| next::read(imported))
        .or_else(|| original::read(text))
        .or_else(|| verse::read(imported))
        .unwrap_or(Err(RecordError::NotARecord))
}

#[cfg(test)]
mod tests;
