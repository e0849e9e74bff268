//! `twenty48 backup` and `twenty48 restore`

use std::{
    io::{self, Write},
    path::PathBuf,
};

use super::{arguments::DataFolder, failure::Failure, records::read_input};
use crate::{
    platform::{files::unreadable, system::open_library},
    storage::{Backup, MOST_BACKUP_BYTES, Restore},
    text::{Phrase, games, words},
};

#[derive(clap::Args)]
pub struct BackupCommand {
    #[command(flatten)]
    folder: DataFolder,
}

#[derive(clap::Args)]
pub struct RestoreCommand {
    /// A backup's file, or - for standard input
    file: PathBuf,
    #[command(flatten)]
    folder: DataFolder,
}

impl BackupCommand {
    pub fn run(self) -> Result<(), Failure> {
        let store = self.folder.store();
        let backup = Backup::of(&store);
        // A mistyped folder must not pass for a successful backup.
        if backup.is_empty() && backup.read_error.is_none() {
            let caption = Phrase::verbatim(store.folder().display());
            return Err(Failure::of(words::Captioned {
                caption,
                value: words::NOTHING_TO_BACK_UP,
            }));
        }
        let mut out = io::stdout().lock();
        out.write_all(backup.to_json().map_err(Failure::of)?.as_bytes())?;
        out.flush()?;
        (backup.read_error).map_or(Ok(()), |error| {
            Err(Failure::of(words::backup_incomplete(error)))
        })
    }
}

impl RestoreCommand {
    pub fn run(self) -> Result<(), Failure> {
        let bytes = read_input(&self.file, MOST_BACKUP_BYTES)
            .map_err(|error| Failure::of(unreadable(&self.file, &error)))?;
        let backup = Backup::read(&bytes).map_err(Failure::of)?;
        let mut library = open_library(self.folder.store());
        let outcome = Restore::begin(backup, &mut library).finish(&mut library);
        match outcome.error.is_some() || outcome.has_newer_parts {
            true => Err(Failure::of(games::restored(&outcome))),
            false => Ok(writeln!(io::stdout(), "{}", games::restored(&outcome))?),
        }
    }
}
