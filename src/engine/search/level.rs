//! How much work a move may cost.

use crate::{
    engine::parameters::*,
    rules::{Board, Size},
};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Level {
    Quick,
    Fast,
    #[default]
    Standard,
}

impl Level {
    /// The positions that a move may cost, on average. Work is counted and never timed, so that every
    /// machine plays the same game.
    pub const fn budget(self) -> u64 {
        match self {
            Self::Quick => 1_000,
            Self::Fast => 4_000,
            Self::Standard => 16_000,
        }
    }
}

/// The positions that this board may cost.
pub fn budget_on(board: &Board, average: u64) -> u64 {
    if board.size() != Size::FOUR_BY_FOUR {
        return average;
    }
    let hard_tiles = board
        .tiles()
        .filter(|&(_, exponent)| exponent >= HARD_TILE)
        .count();
    let average = match board.highest() < START_OF_LATE_GAME {
        true => average.max(LEAST_EARLY_BUDGET),
        false => average,
    };
    let [fewest, most] = HARD_TILE_COUNTS;
    (average << hard_tiles.clamp(fewest, most)) / MEAN_DOUBLING
}
