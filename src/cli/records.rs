//! Records on the command line: reading one from an argument, and printing one.

use std::{
    fs::File,
    io::{self, Write},
    path::Path,
};

use super::failure::{Failure, remark};
use crate::{
    platform::files::{read_limited, unreadable},
    record::{ImportedText, Record, RecordError, Unplayed},
    storage::{Backup, BackupError},
    text::words,
};

pub fn print_record(record: &Record, as_code: bool) -> io::Result<()> {
    match as_code {
        true => writeln!(io::stdout(), "{}", record.to_code()),
        false => write!(io::stdout(), "{}", record.to_json()),
    }
}

/// A file, `-` for standard input, or the text of a code or link itself.
pub fn read_record(argument: &Path) -> Result<Record, Failure> {
    let bytes = file_or_text(argument)?;
    let imported = ImportedText::new(&bytes).map_err(Failure::of)?;
    if Backup::find(&imported).err() != Some(BackupError::NotABackup) {
        return Err(Failure::of(words::BACKUP_IS_NO_GAME));
    }
    let record = Unplayed::read(&imported).map_err(Failure::of)?;
    if let Some(note) = record.remark {
        remark(note);
    }
    record.play_all().map_err(Failure::of)
}

/// A file, or `-` for standard input.
pub fn read_input(argument: &Path) -> io::Result<Vec<u8>> {
    match argument == Path::new("-") {
        true => read_limited(io::stdin()),
        false => read_limited(File::open(argument)?),
    }
}

pub fn file_or_text(argument: &Path) -> Result<Vec<u8>, Failure> {
    read_input(argument).or_else(|error| {
        let text = argument.to_string_lossy();
        let is_extension = |ending: &str| {
            (1..=4).contains(&ending.len()) && ending.chars().all(char::is_alphanumeric)
        };
        let is_file_name = text
            .rsplit_once('.')
            .is_some_and(|(_, ending)| is_extension(ending));
        match ImportedText::new(text.as_bytes()).and_then(|imported| Unplayed::read(&imported)) {
            Err(refusal) if is_file_name || refusal == RecordError::NotARecord => {
                Err(Failure::of(unreadable(argument, &error)))
            }
            _ => Ok(text.as_bytes().to_vec()),
        }
    })
}
