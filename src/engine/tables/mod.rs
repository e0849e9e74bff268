//! Endgame tables: the moves of perfect play, from exact solutions that `tools/train` makes.

pub mod book;
pub mod endgame;
mod files;
pub mod three_by_three;

pub use files::{TableFile, Tables};
