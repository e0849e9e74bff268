//! Looks ahead over the tiles that could appear, and values the boards at the end with an evaluation.

mod endgame;
mod expectimax;
mod level;
mod likely_lines;
mod transposition;

pub use {
    endgame::EndgameSearch,
    expectimax::Search,
    level::{Level, budget_on},
    likely_lines::LikelyLines,
    transposition::TranspositionTable,
};
