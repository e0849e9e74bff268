//! What a search needs from an evaluation.

use crate::engine::boards::Grid;

pub trait Evaluator<G: Grid> {
    /// What the search divides the odds of losing by, at its horizon.
    const ODDS_DIVISOR: f32 = 1.0;

    /// How good an afterstate is. It is from 0, for a lost game, to 1.
    fn value(&self, grid: &G, after: G::State) -> f32;
}
