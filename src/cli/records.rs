//! Records on the command line: reading one from an argument, and `twenty48 export`.

use std::{
    fs::File,
    io::{self, Write},
    path::{Path, PathBuf},
};

use super::Failure;
use crate::{
    platform::files::FileStore,
    record::{self, Record},
    storage::{self, Fault},
    words,
};

#[derive(clap::Args)]
pub struct Export {
    /// Print a share code, not JSON
    #[arg(long)]
    code: bool,
    /// Where games are saved [default: the platform's data folder]
    #[arg(long, value_name = "DIR")]
    data_dir: Option<PathBuf>,
}

impl Export {
    pub(super) fn run(self) -> Result<(), Failure> {
        let store = FileStore::new(self.data_dir);
        let saved = storage::current_game(&store).map_err(|fault: Fault| {
            Failure::Other(words::captioned(store.folder().display(), fault))
        })?;
        let text = match self.code {
            true => saved.record.to_code() + "\n",
            false => saved.record.to_json(),
        };
        Ok(io::stdout().write_all(text.as_bytes())?)
    }
}

/// A file, `-` for standard input, or the text of a code or link itself.
pub(super) fn read_argument(argument: &Path) -> Result<Record, Failure> {
    let text = argument.to_string_lossy();
    let bytes = match File::open(argument) {
        _ if text == "-" => record::read_limited(io::stdin()),
        Err(_) if Record::is_text_of_one(&text) => Ok(text.as_bytes().to_vec()),
        file => file.and_then(record::read_limited),
    };
    let unreadable = |error| words::file_unreadable(error, words::shortened(&text, 80));
    Ok(Record::read(
        &bytes.map_err(unreadable).map_err(Failure::Other)?,
    )?)
}
