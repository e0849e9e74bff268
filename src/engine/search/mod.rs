//! Looks ahead over the tiles that could appear, and values the boards at the end with an evaluation.

mod expectimax;
mod level;
mod transposition;

pub use {expectimax::Search, level::Level, transposition::TranspositionTable};
