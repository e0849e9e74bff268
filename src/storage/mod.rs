//! Saved games, best scores and settings, over a [`Store`] that the platform provides.
//!
//! `docs/formats.md` describes what is stored.

mod backup;
mod games;
mod library;
mod profile;
mod received;
mod store;

pub use {
    backup::{
        file::{Backup, BackupError, MOST_BACKUP_BYTES},
        restore::{Restore, Restored},
    },
    games::{
        draft::Change,
        saved_game::{Attempt, Daily, GameId, ListedGame, SavedGame, Summary},
        timing::Splits,
    },
    library::{Library, Order, game_in_play},
    profile::{
        bests::{Bests, DailyResult},
        habits::Habits,
        keymap::{KeyCommand, KeyPress, Keymap},
        notebook::{Notebook, Standing, Topic},
        settings::{Motion, Settings, ThemeName},
        statistics::{Outcome, Rank, Statistics},
    },
    store::{
        backend::{Lock, Store, StoreError},
        clock::{Clock, Millis},
        document::ReadError,
        documents::Problem,
    },
};

#[cfg(any(test, feature = "internals"))]
pub use store::backend::MemoryStore;

#[cfg(test)]
pub(crate) mod tests;
