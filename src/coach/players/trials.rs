//! Rollouts: trial games from a position, to count how often a simulated player reaches a goal.

use std::ops::Range;

use rand::{SeedableRng, rngs::Xoshiro256PlusPlus};
use serde::{Deserialize, Serialize};

use super::simulated::Player;
use crate::{
    coach::parameters::trials::{
        FURTHEST_TILE_MOVES, MOVES_TO_LAST, MOVES_TO_LAST_ON_LARGE_BOARDS,
    },
    engine::{
        Engine, Search,
        boards::Grid,
        evaluation::{Evaluator, general::Training},
        with_search,
    },
    rules::{Board, Direction},
};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Goal {
    /// To make the tile of this exponent.
    Tile(u8),
    /// To last this many moves.
    Moves(u32),
}

impl Goal {
    /// The next big tile, which is at least 128, and a quarter of the tile that wins.
    pub fn next_on(board: &Board) -> Self {
        let size = board.dimensions();
        let exponent = (board.highest() + 1).max((size.goal() / 4).ilog2().max(7) as u8);
        let moves_away = (1u64 << exponent).saturating_sub(board.values().sum()) / 2;
        match Training::on(size) {
            // Larger tiles are lowered to be packed, and would merge too soon.
            Some(training) if exponent <= training.highest && moves_away <= FURTHEST_TILE_MOVES => {
                Self::Tile(exponent)
            }
            Some(_) => Self::Moves(MOVES_TO_LAST),
            None => Self::Moves(MOVES_TO_LAST_ON_LARGE_BOARDS),
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Trials {
    pub player: Player,
    pub goal: Goal,
    /// Trials with the same seed and number get the same luck, so that moves are compared fairly.
    pub seed: u64,
}

impl Trials {
    /// Plays a legal move and then the trials with these numbers, and counts those that reach the goal.
    pub fn successes(
        self,
        engine: &mut Engine,
        board: &Board,
        first: Direction,
        numbers: Range<u32>,
    ) -> u32 {
        with_search!(engine, board, self.player.odds(), |search, state| {
            let after = search.grid.slides(state)[first as usize];
            numbers
                .filter_map(|number| self.play(&mut search, after, number))
                .count() as u32
        })
    }

    /// `None` if the game is lost first.
    fn play<G: Grid>(
        self,
        search: &mut Search<G, impl Evaluator<G>>,
        mut after: G::State,
        number: u32,
    ) -> Option<()> {
        let (grid, size, mut moves) = (search.grid, search.grid.size(), 0);
        let is_reached = |after: G::State, moves: u32| match self.goal {
            Goal::Moves(goal) => moves >= goal,
            Goal::Tile(goal) => (0..size.rows())
                .any(|y| (0..size.columns()).any(|x| grid.exponent(after, x, y) >= goal)),
        };
        let mut random = Xoshiro256PlusPlus::seed_from_u64(self.seed << 20 | u64::from(number));
        while !is_reached(after, moves) {
            let board = grid.with_random_tile(after, self.player.odds(), &mut random);
            after = self.player.strength.slide(search, board, &mut random)?;
            moves += 1;
        }
        Some(())
    }
}
