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
    pub fn values(&mut self, board: u64) -> [f32; 4] {
        let (grid, mut values, mut best_in_place) = (Packed::default(), [0.0; 4], 0.0);
        let endgame = self.endgame;
        let shifts = |after| !endgame.is_in_place(after) && endgame.outcome(after) != Some(1.0);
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
    fn grid(&self) -> Packed {
        Packed::default()
    }

    fn odds(&self, _: u32) -> Odds {
        self.odds
    }

    fn outcome(&self, after: u64) -> Option<f32> {
        self.endgame.outcome(after)
    }

    /// A reply is searched only if it looks better than the best one turned out.
    fn reply(&mut self, board: u64, likelihood: f32) -> f32 {
        let (replies, factor) = self.endgame.replies(board);
        let estimated = |after| (self.endgame.estimate(self.network, after), after);
        let mut replies = Vec::from_iter(replies.map(estimated));
        replies.sort_by(|a, b| b.0.total_cmp(&a.0));
        let better = |best: f32, (estimate, after)| match estimate > best
            && likelihood >= LEAST_ENDGAME_LIKELIHOOD
        {
            true => best.max(self.searched(after, likelihood)),
            false => best.max(estimate),
        };
        factor * replies.into_iter().fold(0.0, better)
    }
}
