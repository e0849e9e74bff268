//! The engine's data files, and the books in them: the moves of perfect play, from exact solutions that
//! `tools/train` makes.

pub mod book;
pub mod endgame;
mod files;
pub mod whole_game;

pub use files::{TableFile, Tables};
