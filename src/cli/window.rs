//! `twenty48` with no command.

use std::path::PathBuf;

use super::{
    arguments::{DataFolder, GameArguments},
    failure::Failure,
};
use crate::text::words;

#[derive(clap::Args)]
pub struct OpenWindow {
    #[command(flatten)]
    game: GameArguments,
    #[command(flatten)]
    folder: DataFolder,
    /// Someone's game to look at: a file, a share code or a link. A backup is restored
    #[arg(long, value_name = "RECORD")]
    open: Option<PathBuf>,
}

impl OpenWindow {
    #[cfg(feature = "window")]
    pub fn run(self) -> Result<(), Failure> {
        use std::io::{self, Write};

        use super::{failure::report, records};
        use crate::platform::native::{WindowFailure, open_window};

        let setup = self.game.setup_if_given()?;
        let received = self
            .open
            .as_deref()
            .map(records::read_for_window)
            .transpose()?;
        open_window(setup, received, self.folder.store()).map_err(|failure| match failure {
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
        })
    }

    #[cfg(not(feature = "window"))]
    pub fn run(self) -> Result<(), Failure> {
        self.game.setup_if_given()?;
        Err(Failure::of(words::BUILT_WITHOUT_WINDOW))
    }
}
