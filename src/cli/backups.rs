//! `twenty48 backup` and `twenty48 restore`

use std::{
    io::{self, Write},
    path::PathBuf,
};

use super::{
    arguments::DataFolder,
    failure::{Failure, remark},
    records::read_input,
};
use crate::{
    platform::{files::unreadable, system::open_library},
    record::{ImportedText, Unplayed},
    storage::{Backup, BackupError, Restore},
    text::{Phrase, compose, games, words},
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
        let damage = games::file_list(&backup.damaged_in_replay()).map(words::backup_has_damage);
        let flaws = backup
            .read_error
            .map(words::backup_incomplete)
            .into_iter()
            .chain(damage);
        compose::details(flaws).map_or(Ok(()), |flaws| Err(Failure::of(flaws)))
    }
}

impl RestoreCommand {
    pub fn run(self) -> Result<(), Failure> {
        let bytes =
            read_input(&self.file).map_err(|error| Failure::of(unreadable(&self.file, &error)))?;
        let imported = ImportedText::new(&bytes).map_err(Failure::of)?;
        let backup = Backup::find(&imported).map_err(|error| match error {
            BackupError::NotABackup if Unplayed::read(&imported).is_ok() => {
                Failure::of(words::GAME_IS_NO_BACKUP)
            }
            error => Failure::of(error),
        })?;
        let mut library = open_library(self.folder.store());
        let outcome = Restore::begin(backup, &mut library).finish(&mut library);
        (library.take_problems().into_iter())
            .for_each(|problem| remark(compose::sentence(problem)));
        match outcome.is_whole() {
            false => Err(Failure::of(games::restored(&outcome))),
            true => Ok(writeln!(io::stdout(), "{}", games::restored(&outcome))?),
        }
    }
}
