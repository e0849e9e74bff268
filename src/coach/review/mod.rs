//! The review of a whole game: its mistakes, its turning point, its habit, and puzzles from it.
//!
//! `walk` assesses the board before each move. All the rest is worked out from what it found.

pub mod accuracy;
pub mod habit;
mod luck;
pub mod moment;
mod outcome;
pub mod puzzle;
mod selection;
pub(super) mod turning_point;
pub mod walk;
