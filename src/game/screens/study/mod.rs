//! Learning from the coach.

pub mod analysis;
pub mod editor;
pub mod figures;
mod move_times;
pub mod progress;
pub mod puzzles;
mod ranked_moves;
