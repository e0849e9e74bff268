//! Saved games, best scores and settings, over a [`Store`] that the platform provides.
//!
//! `docs/formats.md` describes what is stored.

mod backup;
mod bests;
mod chunks;
mod clock;
mod document;
mod draft;
mod habit;
mod keymap;
mod library;
mod notebook;
mod received;
mod restore;
mod saved_game;
mod settings;
mod shelf;
mod statistics;
mod store;
mod timing;

pub use {
    backup::{Backup, BackupError, MOST_BACKUP_BYTES},
    bests::{Bests, DailyResult},
    clock::{Clock, Millis},
    document::ReadError,
    draft::Change,
    habit::Habits,
    keymap::{KeyCommand, KeyPress, Keymap},
    library::{Library, ListedGame, Order, game_in_play},
    notebook::{Notebook, Standing, Topic},
    restore::{Restore, Restored},
    saved_game::{Attempt, Daily, GameId, SavedGame, Summary},
    settings::{Motion, Settings, ThemeName},
    shelf::Problem,
    statistics::{Outcome, Rank, Statistics},
    store::{Lock, MemoryStore, Store, StoreError},
    timing::Splits,
};

#[cfg(test)]
pub(crate) mod tests;
