//! A whole game: its mistakes, its turning point, and puzzles from it.

pub mod accuracy;
mod luck;
pub mod moment;
mod outcome;
pub mod puzzle;
mod selection;
pub(super) mod turning_point;
pub mod walk;
