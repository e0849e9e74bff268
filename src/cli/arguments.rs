//! Arguments that several commands share.

use std::{num::NonZero, path::PathBuf};

use super::failure::{Failure, remark};
use crate::{
    platform::{files::FileStore, system::entropy},
    rules::{GameOptions, Setup},
    text::remarks,
};

/// The options of a game. They are taken as text, so that a URL's options get the very same checks and
/// messages.
#[derive(Clone, clap::Args)]
pub struct GameArguments {
    /// 4 for 4×4, or rows and columns such as 3x4, each 2 to 8 [default: 4]
    #[arg(long, allow_negative_numbers = true)]
    size: Option<String>,
    /// A whole number that fixes every tile of the game [default: random]
    #[arg(long, allow_negative_numbers = true)]
    seed: Option<String>,
    /// The board to start from, such as "2 4 0/0 0 0/0 0 2"
    #[arg(long, allow_hyphen_values = true)]
    board: Option<String>,
    /// Tiles on a new board, 1 or 2 [default: 1]
    #[arg(long, allow_negative_numbers = true)]
    opening_tiles: Option<String>,
    /// Percent of new tiles that are 4s, 10 or 20 [default: 10]
    #[arg(long, allow_negative_numbers = true)]
    fours: Option<String>,
}

#[derive(clap::Args)]
pub struct DataFolder {
    /// Where games are saved [default: the platform's data folder]
    #[arg(long, value_name = "DIR")]
    data_dir: Option<PathBuf>,
}

impl GameArguments {
    pub fn setup(&self) -> Result<Setup, Failure> {
        self.options().setup(entropy()).map_err(Failure::of)
    }

    pub fn setup_if_given(&self) -> Result<Option<Setup>, Failure> {
        self.options()
            .setup_if_given(entropy())
            .map_err(Failure::of)
    }

    fn options(&self) -> GameOptions {
        let Self {
            size,
            seed,
            board,
            opening_tiles,
            fours,
        } = self.clone();
        let options = GameOptions {
            size,
            seed,
            board,
            opening_tiles,
            fours,
        };
        if let Some(guess) = options.reading().and_then(remarks::guess) {
            remark(guess);
        }
        options
    }
}

impl DataFolder {
    pub fn store(&self) -> FileStore {
        FileStore::new(self.data_dir.clone())
    }
}

/// Parses a count for clap, whose own message would be worded for Rust programmers.
pub fn count(typed: &str) -> Result<NonZero<u32>, String> {
    (typed.trim().parse()).map_err(|_| format!("it is not a whole number from 1 to {}", u32::MAX))
}
