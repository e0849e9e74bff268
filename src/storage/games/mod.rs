//! Saved games: what one holds, how it lies in the store, and writing it safely.

pub mod chunks;
mod draft;
mod drafts;
pub mod listing;
mod saved_game;
mod timing;

pub use {
    chunks::{Head, Imported},
    draft::{Change, Draft, StoredState},
    drafts::Drafts,
    saved_game::{Attempt, Daily, GameId, ListedGame, Origin, Peak, SavedGame, Summary, Verdict},
    timing::{Splits, Timing},
};
