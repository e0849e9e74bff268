//! What a search needs from an evaluation.

use crate::engine::boards::Grid;

pub trait Evaluator<G: Grid> {
    /// Whether values are learnt from greedy play. The search reads those as odds, and corrects them.
    const IS_LEARNT: bool = false;

    /// How good an afterstate is. A lost game is 0, and higher is better.
    fn value(&self, grid: &G, after: G::State) -> f32;
}
