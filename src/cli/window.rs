//! `twenty48` with no command.

use std::path::PathBuf;

use super::{
    arguments::{DataFolder, GameArguments},
    failure::Failure,
};
use crate::text::{Locale, language_asked_for, words};

#[derive(clap::Args)]
pub struct OpenWindow {
    #[command(flatten)]
    game: GameArguments,
    #[command(flatten)]
    folder: DataFolder,
    /// Someone's game to look at: a file, a share code or a link. A backup is restored
    #[arg(long, value_name = "RECORD")]
    open: Option<PathBuf>,
    /// The same as --open, but a file that is no game is refused in the window
    #[arg(conflicts_with = "open")]
    file: Option<PathBuf>,
    /// The game's language for this run, such as de or zh-Hans [default: as in Settings]
    #[arg(long, value_name = "TAG")]
    lang: Option<String>,
}

impl OpenWindow {
    /// A plain word that names no file.
    pub fn has_mistyped_command(&self) -> bool {
        let word = self.file.as_ref().filter(|file| !file.exists());
        word.and_then(|word| word.to_str())
            .is_some_and(|word| word.bytes().all(|byte| byte.is_ascii_lowercase()))
    }

    fn language(&self) -> Result<Option<Locale>, Failure> {
        let language = self.lang.as_deref().map(language_asked_for);
        language.transpose().map_err(Failure::of)
    }

    #[cfg(feature = "window")]
    pub fn run(self) -> Result<(), Failure> {
        use std::io::{self, Write};

        use super::{failure::report, records};
        use crate::platform::native::{WindowFailure, open_window};

        let setup = self.game.setup_if_given()?;
        let received = match (&self.open, &self.file) {
            (Some(record), _) => Some(read_for_window(record)?),
            // A file manager shows no standard error.
            (None, Some(file)) => Some(records::file_or_text(file)?),
            (None, None) => None,
        };
        open_window(setup, received, self.language()?, self.folder.store()).map_err(|failure| {
            match failure {
                WindowFailure::Gpu => Failure::of(words::GPU_FAILED),
                WindowFailure::Unsaved { error, codes } => {
                    // The status fails even if standard error is closed.
                    let _ = report(words::LeftUnsaved {
                        games: codes.len(),
                        error,
                    });
                    let _ = writeln!(io::stderr(), "{}", codes.join("\n"));
                    Failure::Reported
                }
            }
        })
    }

    #[cfg(not(feature = "window"))]
    pub fn run(self) -> Result<(), Failure> {
        self.game.setup_if_given()?;
        self.language()?;
        Err(Failure::of(words::BUILT_WITHOUT_WINDOW))
    }
}

/// A record or a backup, refused at once if it is plainly neither.
#[cfg(feature = "window")]
fn read_for_window(argument: &std::path::Path) -> Result<Vec<u8>, Failure> {
    use crate::{
        record::{ImportedText, Unplayed},
        storage::{Backup, BackupError},
    };

    /// A longer game is checked further in the window, which can show the progress.
    const MOVES_CHECKED_AT_ONCE: usize = 40_000;

    let bytes = super::records::file_or_text(argument)?;
    let imported = ImportedText::new(&bytes).map_err(Failure::of)?;
    match Backup::find(&imported) {
        Ok(_) => {}
        Err(BackupError::NotABackup) => {
            let mut record = Unplayed::read(&imported).map_err(Failure::of)?;
            record
                .play_some(MOVES_CHECKED_AT_ONCE)
                .map_err(Failure::of)?;
        }
        Err(error) => return Err(Failure::of(error)),
    }
    Ok(bytes)
}
