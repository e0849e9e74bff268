//! Records on the command line: reading one from an argument, and `twenty48 export`.

use std::{
    fs::File,
    io::{self, Write},
    path::Path,
};

use super::{arguments::DataFolder, failure::Failure};
use crate::{
    platform::files::{read_limited, unreadable},
    record::{self, Record, RecordError, Unplayed},
    storage,
    text::{Phrase, words},
};

#[derive(clap::Args)]
pub struct Export {
    /// Print a share code, not JSON
    #[arg(long)]
    code: bool,
    #[command(flatten)]
    folder: DataFolder,
}

impl Export {
    pub fn run(self) -> Result<(), Failure> {
        let store = self.folder.store();
        let saved = storage::game_in_play(&store).map_err(|error| {
            Failure::of(words::Captioned {
                caption: Phrase::verbatim(store.folder().display()),
                value: error,
            })
        })?;
        let text = match self.code {
            true => saved.record.to_code() + "\n",
            false => saved.record.to_json(),
        };
        Ok(io::stdout().write_all(text.as_bytes())?)
    }
}

/// A file, `-` for standard input, or the text of a code or link itself.
pub fn read_record(argument: &Path) -> Result<Record, Failure> {
    Record::read(&file_or_text(argument, record::MOST_BYTES)?).map_err(Failure::of)
}

/// A file, or `-` for standard input.
pub fn read_input(argument: &Path, most_bytes: usize) -> io::Result<Vec<u8>> {
    match argument == Path::new("-") {
        true => read_limited(io::stdin(), most_bytes),
        false => read_limited(File::open(argument)?, most_bytes),
    }
}

pub fn file_or_text(argument: &Path, most_bytes: usize) -> Result<Vec<u8>, Failure> {
    read_input(argument, most_bytes).or_else(|error| {
        let text = argument.to_string_lossy();
        let is_extension = |ending: &str| {
            (1..=4).contains(&ending.len()) && ending.chars().all(char::is_alphanumeric)
        };
        let is_file_name = text
            .rsplit_once('.')
            .is_some_and(|(_, ending)| is_extension(ending));
        match Unplayed::read(text.as_bytes()) {
            Err(refusal) if is_file_name || refusal == RecordError::NotARecord => {
                Err(Failure::of(unreadable(argument, &error)))
            }
            _ => Ok(text.as_bytes().to_vec()),
        }
    })
}
