//! A search that follows each line of play while it is likely, and then takes an estimate.
//!
//! Few empty cells mean few tiles that can appear, so it looks furthest on the tightest boards. Unlike
//! the expectimax search it scales no value, so an estimated chance comes out as a chance.

use crate::engine::{
    boards::{Grid, Odds, Packed, bits},
    parameters::FADE_FOR_EACH_MOVE,
};

pub trait LikelyLines {
    fn grid_and_odds(&self) -> (Packed, Odds);
    /// The likelihood below which a line is followed no further.
    fn least_likelihood(&self) -> f32;
    /// The value of an afterstate that ends the task, or `None` if play goes on.
    fn outcome(&self, after: u64) -> Option<f32>;
    /// The value of any afterstate, without looking ahead.
    fn estimate(&self, after: u64) -> f32;
    /// The afterstates that the player chooses among, and a factor for the value of the best.
    fn replies(&self, board: u64) -> (impl Iterator<Item = u64>, f32);

    /// The value of an afterstate: the mean over every tile that can appear.
    fn searched(&self, after: u64, likelihood: f32) -> f32 {
        if let Some(outcome) = self.outcome(after) {
            return outcome;
        }
        let (grid, odds) = self.grid_and_odds();
        let empty = grid.empty_cells(after);
        let with_tile = |bit: u32, exponent: u8, odds: f32| {
            let share = odds / empty.count_ones() as f32;
            share * self.best_reply(grid.with_tile(after, bit, exponent), likelihood * share)
        };
        let on_cell = |bit| with_tile(bit, 1, odds.two) + with_tile(bit, 2, odds.four);
        bits(empty).map(on_cell).sum::<f32>().min(1.0)
    }

    /// The value of a board. A reply is searched only if it looks better than the best one turned out.
    fn best_reply(&self, board: u64, likelihood: f32) -> f32 {
        let ((replies, factor), likelihood) =
            (self.replies(board), likelihood * FADE_FOR_EACH_MOVE);
        let mut replies = Vec::from_iter(replies.map(|after| (self.estimate(after), after)));
        replies.sort_by(|a, b| b.0.total_cmp(&a.0));
        let better = |best: f32, (estimate, after)| match estimate > best
            && likelihood >= self.least_likelihood()
        {
            true => best.max(self.searched(after, likelihood)),
            false => best.max(estimate),
        };
        factor * replies.into_iter().fold(0.0, better)
    }
}
