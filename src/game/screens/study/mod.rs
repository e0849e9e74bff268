//! Learning from the coach.

pub mod analysis;
pub mod drills;
pub mod editor;
pub mod follow;
mod move_times;
pub mod progress;
pub mod puzzles;
mod ranked_moves;
