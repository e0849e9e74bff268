//! One figure for how well some moves were chosen, from 0 for moves at random to 1 for the best every time.
//!
//! It sets the cost of the moves against the cost of chance moves on the same boards. So an easy board
//! earns nothing, and a player who lasts into the hard part of a game is not marked down for it.

use serde::{Deserialize, Serialize};

use crate::coach::parameters::review::{FEWEST_CHOICES, LEAST_ACCURACIES};

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Accuracy {
    cost: f32,
    cost_at_random: f32,
    choices: usize,
}

/// An accuracy in a word.
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Standard {
    Beginner,
    Fair,
    Good,
    Excellent,
}

impl Accuracy {
    /// Adds the cost of a move, given the cost of each legal move on its board.
    pub fn add(&mut self, cost: f32, legal: impl Iterator<Item = f32>) {
        let (sum, count) = legal.fold((0.0, 0), |(sum, count), cost| (sum + cost, count + 1));
        self.cost += cost;
        self.cost_at_random += sum / count as f32;
        self.choices += usize::from(count > 1);
    }

    /// The accuracy of the moves so far, from 0 to 1. `None` until some move could have cost anything.
    pub fn so_far(self) -> Option<f32> {
        (self.cost_at_random > 0.0).then(|| (1.0 - self.cost / self.cost_at_random).max(0.0))
    }

    /// The accuracy of a game. A very short one has none.
    pub fn share(self) -> Option<f32> {
        self.so_far().filter(|_| self.choices >= FEWEST_CHOICES)
    }

    pub fn standard(self) -> Option<Standard> {
        let share = self.share()?;
        let passed = LEAST_ACCURACIES.partition_point(|&least| least <= share);
        Some(
            [
                Standard::Beginner,
                Standard::Fair,
                Standard::Good,
                Standard::Excellent,
            ][passed],
        )
    }
}
