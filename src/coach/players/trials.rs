//! Rollouts: trial games from a position, to count how often a simulated player reaches a goal.

use std::ops::Range;

use rand::{SeedableRng, rngs::Xoshiro256PlusPlus};
use serde::{Deserialize, Serialize};

use super::simulated::Player;
use crate::{
    coach::parameters::trials::furthest_tile,
    engine::{Engine, Search, boards::Grid, evaluation::Evaluator, with_search},
    rules::{Board, Direction},
};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Goal {
    /// To make one more tile of this exponent.
    Tile(u8),
    /// To last this many moves.
    Moves(u32),
}

/// The exponent of the next big tile that is near enough to be played for. The first is at least 128, and
/// a quarter of the tile that wins.
pub fn next_big_tile(board: &Board) -> u8 {
    let size = board.dimensions();
    let highest = (board.highest() + 1)
        .max((size.goal() / 4).ilog2().max(7) as u8)
        .min(63);
    let is_near = |&exponent: &u8| {
        let smaller: u64 = board.values().filter(|&value| value < 1 << exponent).sum();
        1 << exponent <= smaller + furthest_tile(size.longer_side())
    };
    (1..=highest).rfind(is_near).unwrap_or(highest)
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
            let goal = match self.goal {
                // The largest tiles may have been lowered to be packed.
                Goal::Tile(tile) if tile > board.highest() => {
                    let highest = exponents(search.grid, state).max().unwrap_or(0);
                    Goal::Tile(tile - (board.highest() - highest))
                }
                goal => goal,
            };
            numbers
                .filter_map(|number| Self { goal, ..self }.play(&mut search, state, first, number))
                .count() as u32
        })
    }

    /// `None` if the game is lost first.
    fn play<G: Grid>(
        self,
        search: &mut Search<G, impl Evaluator<G>>,
        start: G::State,
        first: Direction,
        number: u32,
    ) -> Option<()> {
        let (grid, mut moves) = (search.grid, 0);
        let mut after = grid.slides(start)[first as usize];
        let sum_from = |least: u8, board: G::State| -> u64 {
            exponents(grid, board)
                .filter(|&tile| tile >= least)
                .map(|tile| 1 << tile)
                .sum()
        };
        let before = match self.goal {
            Goal::Tile(tile) => sum_from(tile, start),
            Goal::Moves(_) => 0,
        };
        let is_reached = |after: G::State, moves: u32| match self.goal {
            Goal::Moves(goal) => moves >= goal,
            Goal::Tile(tile) => sum_from(tile, after) > before,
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

#[inline(always)]
fn exponents<G: Grid>(grid: &G, board: G::State) -> impl Iterator<Item = u8> {
    let size = grid.size();
    (0..size.rows()).flat_map(move |y| (0..size.columns()).map(move |x| grid.exponent(board, x, y)))
}
