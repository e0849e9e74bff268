//! Trial games from a position, to count how often a simulated player reaches a goal.

use std::ops::Range;

use rand::{SeedableRng, rngs::Xoshiro256PlusPlus};
use serde::{Deserialize, Serialize};

use super::{
    model::{Model, Odds},
    person::Strength,
    table::Table,
};
use crate::rules::Board;

/// A next big tile that is further off than this many moves would take too long to play for.
const LONGEST_WAY: u64 = 1000;
const LONGEST_WIDE_WAY: u32 = 100;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Goal {
    /// To make the tile of this exponent.
    Tile(u8),
    /// To last this many moves.
    Moves(u32),
}

impl Goal {
    /// The next big tile, which is 512 at least, or 128 on 3×3.
    pub fn next_on(board: &Board) -> Self {
        let exponent = (board.highest() + 1).max(if board.size() == 3 { 7 } else { 9 });
        let way = (1u64 << exponent).saturating_sub(board.values().sum()) / 2;
        match board.size() {
            // Larger tiles are lowered to be packed, and would merge too soon.
            3 if exponent <= 11 => Self::Tile(exponent),
            4 if exponent <= 14 && way <= LONGEST_WAY + 24 => Self::Tile(exponent),
            3 | 4 => Self::Moves(LONGEST_WAY as u32 / 2),
            _ => Self::Moves(LONGEST_WIDE_WAY),
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Trials {
    pub odds: Odds,
    pub player: Strength,
    pub goal: Goal,
    /// Trials of one seed and number draw the same luck, which is what pairs them.
    pub seed: u64,
}

impl Trials {
    /// From a board that has slid and awaits its tile.
    pub fn successes<M: Model>(
        self,
        model: &M,
        table: &mut Table,
        slid: M::State,
        numbers: Range<u32>,
    ) -> u32 {
        let size = model.size();
        let is_there = |slid: M::State, moves: u32| match self.goal {
            Goal::Moves(goal) => moves >= goal,
            Goal::Tile(goal) => {
                (0..size).any(|y| (0..size).any(|x| model.exponent(slid, x, y) >= goal))
            }
        };
        let mut play = |number: u32| {
            let mut random = Xoshiro256PlusPlus::seed_from_u64(self.seed << 20 | u64::from(number));
            let (mut slid, mut moves) = (slid, 0);
            while !is_there(slid, moves) {
                let board = model.with_random_tile(slid, self.odds, &mut random);
                slid = (self.player).slide(model, self.odds, table, board, &mut random)?;
                moves += 1;
            }
            Some(())
        };
        numbers.filter_map(&mut play).count() as u32
    }
}
