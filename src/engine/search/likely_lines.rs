//! A search that follows each line of play while it is likely, and then takes an estimate.
//!
//! Few empty cells mean few tiles that can appear, so it looks furthest on the tightest boards. Unlike
//! the expectimax search it scales no value, so an estimated chance comes out as a chance.

use crate::engine::{
    boards::{Grid, Odds, Packed, bits},
    parameters::FADE_FOR_EACH_MOVE,
};

pub trait LikelyLines {
    fn grid(&self) -> Packed;
    /// The odds of the next tile, on an afterstate with this many empty cells.
    fn odds(&self, empty_cells: u32) -> Odds;
    /// The value of an afterstate that ends the task, or `None` if play goes on.
    fn outcome(&self, after: u64) -> Option<f32>;
    /// The value of a board with the player to move, at the end of a line that is this likely.
    fn reply(&mut self, board: u64, likelihood: f32) -> f32;

    /// The value of an afterstate: the mean over every tile that can appear.
    fn searched(&mut self, after: u64, likelihood: f32) -> f32 {
        if let Some(outcome) = self.outcome(after) {
            return outcome;
        }
        let grid = self.grid();
        let empty = grid.empty_cells(after);
        let odds = self.odds(empty.count_ones());
        let mut with_tile = |bit: u32, exponent: u8, odds: f32| {
            let (board, share) = (
                grid.with_tile(after, bit, exponent),
                odds / empty.count_ones() as f32,
            );
            match share {
                0.0 => 0.0,
                _ => share * self.reply(board, likelihood * share * FADE_FOR_EACH_MOVE),
            }
        };
        let on_cell = |bit| with_tile(bit, 1, odds.two) + with_tile(bit, 2, odds.four);
        bits(empty).map(on_cell).sum::<f32>().min(1.0)
    }
}
