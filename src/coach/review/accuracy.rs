//! One figure for how well some moves were played.

use serde::{Deserialize, Serialize};

use crate::{
    coach::parameters::{
        grades::SLIP,
        review::{ACCURACY_MOVES, MOST_COUNTED_COST},
    },
    engine::Chance,
    rules::{Board, Direction},
};

/// The share of the chance that the moves kept, for each hundred in which there was a choice.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Accuracy {
    /// The logarithm of all that was kept.
    kept: f32,
    choices: usize,
}

impl Accuracy {
    /// A sound move's cost counts only if it is exact, since noise would add up over a game.
    pub fn add(&mut self, board: &Board, cost: f32, chance: Option<Chance>) {
        let legal = Direction::ALL
            .into_iter()
            .filter_map(|way| board.slide(way));
        self.choices += usize::from(legal.count() > 1);
        if cost >= SLIP || chance.is_some_and(|chance| chance.is_exact) {
            self.kept += (1.0 - cost.min(MOST_COUNTED_COST)).ln();
        }
    }

    /// From 0 to 1. `None` before the first choice.
    pub fn share(self) -> Option<f32> {
        let stretches = (self.choices as f32 / ACCURACY_MOVES as f32).max(1.0);
        (self.choices > 0).then(|| (self.kept / stretches).exp())
    }
}
