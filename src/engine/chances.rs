//! Each move's chance of making a named tile with best play, where that has been solved or learnt.

use serde::{Deserialize, Serialize};

use super::{
    boards::{
        Odds,
        packed::{FULL_NIBBLE, pack},
    },
    choice::Engine,
    search::{CertainWin, Problem, next_target},
};
use crate::rules::{Board, Direction, Size, line::tile_value};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Chance {
    /// The exponent of the tile to be made.
    pub target: u8,
    pub share: f32,
    pub is_exact: bool,
}

/// In the order of `Direction::ALL`. A blocked move's is 0.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Chances(pub [Chance; 4]);

impl Chances {
    pub fn new(target: u8, shares: [f32; 4], is_exact: bool) -> Self {
        Self(shares.map(|share| Chance {
            target,
            share,
            is_exact,
        }))
    }

    pub fn target(&self) -> u8 {
        self.0[0].target
    }

    pub fn of(&self, direction: Direction) -> Chance {
        self.0[direction as usize]
    }

    pub fn best(&self) -> f32 {
        self.0
            .iter()
            .fold(0.0, |best, chance| chance.share.max(best))
    }

    /// The share of the best chance that a move loses.
    pub fn cost(&self, direction: Direction) -> f32 {
        (self.best() - self.of(direction).share) / self.best().max(f32::MIN_POSITIVE)
    }

    pub fn with(mut self, win: Option<CertainWin>) -> Self {
        for (chance, _) in (self
            .0
            .iter_mut()
            .zip(win.map_or([false; 4], |win| win.first)))
        .filter(|(_, wins)| *wins)
        {
            (chance.share, chance.is_exact) = (1.0, true);
        }
        self
    }
}

impl Engine {
    /// Where they are quick enough for every hint: on 2×4, and in the endgames of 4×4.
    pub fn quick_chances(&mut self, board: &Board, percent_fours: u8) -> Option<Chances> {
        match board.dimensions().landscape() {
            Size::TWO_BY_FOUR => self.exact_chances(board, percent_fours, |_| true),
            _ => self.endgame_chances(board, percent_fours),
        }
    }

    /// On 2×4 and 3×3. `goes_on` is given the share that is done, and can stop the work.
    pub fn exact_chances(
        &mut self,
        board: &Board,
        percent_fours: u8,
        goes_on: impl FnMut(f32) -> bool,
    ) -> Option<Chances> {
        let (size, target) = (board.dimensions(), next_target(board));
        if size.cells() > Size::THREE_BY_THREE.cells() {
            return None;
        }
        // The tiles would have to add up to just under the target first, and so many do not fit.
        if usize::from(target) > size.cells() + 1
            && board.values().sum::<u64>() < tile_value(target)
        {
            return Some(Chances::new(target, [0.0; 4], true));
        }
        let problem = Problem {
            size,
            percent_fours,
            target: target.min(FULL_NIBBLE),
        };
        let shares = self
            .solver
            .chances(problem, pack(board, FULL_NIBBLE - 1)?, goes_on)?;
        Some(Chances::new(target, shares, true))
    }

    /// The target is the tile that the match makes, with all the merges that it sets off.
    pub fn endgame_chances(&self, board: &Board, percent_fours: u8) -> Option<Chances> {
        let (endgame, shares) = self.endgame_estimates(board, Odds::new(percent_fours))?;
        let target = (endgame.goal + 1..).find(|tile| !board.cells().contains(tile))?;
        Some(Chances::new(target, shares, false))
    }
}
