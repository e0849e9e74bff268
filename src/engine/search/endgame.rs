//! Chooses a move in a 4×4 endgame, by a search over the endgame's network.

use super::likely_lines::LikelyLines;
use crate::engine::{
    boards::{Grid, Odds, Packed},
    evaluation::{endgame::Endgame, perceptron::Perceptron},
    parameters::*,
};

pub struct EndgameSearch<'a> {
    pub endgame: Endgame,
    pub network: &'a Perceptron,
    pub odds: Odds,
}

impl EndgameSearch<'_> {
    /// The value of each move, and 0 for a blocked one. The board has [`Endgame::locked_tiles`].
    ///
    /// A move that shifts the locked tiles is marked down, so these values rank moves and are no chances.
    pub fn values(&self, board: u64) -> [f32; 4] {
        let (grid, mut values, mut best_in_place) = (Packed::default(), [0.0; 4], 0.0);
        let shifts =
            |after| !self.endgame.is_in_place(after) && self.endgame.outcome(after) != Some(1.0);
        for (index, after) in grid.moves(board) {
            values[index] = self.searched(after, 1.0);
            if !shifts(after) {
                best_in_place = values[index].max(best_in_place);
            }
        }
        for (value, after) in values.iter_mut().zip(grid.slides(board)) {
            if shifts(after) && *value < best_in_place * CLEAR_LEAD_OF_SHIFT {
                *value = value.min(best_in_place * MOVE_OUT_OF_FORMATION);
            }
        }
        values
    }
}

impl LikelyLines for EndgameSearch<'_> {
    fn grid_and_odds(&self) -> (Packed, Odds) {
        (Packed::default(), self.odds)
    }

    fn least_likelihood(&self) -> f32 {
        LEAST_ENDGAME_LIKELIHOOD
    }

    fn outcome(&self, after: u64) -> Option<f32> {
        self.endgame.outcome(after)
    }

    fn estimate(&self, after: u64) -> f32 {
        self.endgame.estimate(self.network, after)
    }

    fn replies(&self, board: u64) -> (impl Iterator<Item = u64>, f32) {
        self.endgame.replies(board)
    }
}
