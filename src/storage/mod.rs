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
    backup::*,
    games::{
        Attempt, Change, Daily, GameId, Imported, ListedGame, SavedGame, Splits, Summary, Timing,
        Verdict, listing,
    },
    library::{Left, Library, Order, read_game},
    profile::{
        Bests, DailyResult, Habits, Motion, Notebook, Outcome, Rank, Settings, Standing,
        Statistics, ThemeName, Topic, Work, WorkKind,
    },
    store::{Clock, Lock, Millis, Problem, ReadError, Store, StoreError},
};

#[cfg(any(test, feature = "internals"))]
pub use store::MemoryStore;

#[cfg(test)]
pub(crate) mod tests;
