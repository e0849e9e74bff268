//! Saved games: what one holds, how it lies in the store, and writing it safely.

pub mod chunks;
pub mod draft;
pub mod drafts;
pub mod saved_game;
pub mod timing;
