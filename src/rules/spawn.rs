//! Where new tiles appear. The sequence for a seed is a stored format: see `docs/formats.md`.

use std::sync::Arc;

use rand::{Rng, SeedableRng, rngs::Xoshiro256PlusPlus};

use super::board::Board;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct NewTile {
    pub cell: usize,
    pub exponent: u8,
}

/// A game's first tiles, where another program chose them. Each is twice the number of empty cells
/// before its own, plus one for a 4. So it still has a place if the game goes another way.
pub type GivenTiles = Arc<[u8]>;

impl NewTile {
    /// `None` unless it is a 2 or a 4 on an empty cell.
    pub fn as_given(self, board: &Board) -> Option<u8> {
        let (empty, bit) = (board.empty_cells(), 1 << self.cell);
        (empty & bit != 0 && matches!(self.exponent, 1 | 2))
            .then(|| (empty & (bit - 1)).count_ones() as u8 * 2 + self.exponent - 1)
    }
}

impl Board {
    pub(crate) fn with(mut self, tile: NewTile) -> Self {
        self.set(tile.cell, tile.exponent);
        self
    }
}

/// The source of a game's tiles.
///
/// `StdRng` and rand's sampling functions may change between releases, so this takes raw words
/// from a named generator and scales them itself.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Spawner {
    generator: Xoshiro256PlusPlus,
    percent_fours: u8,
    pub given: GivenTiles,
    given_used: usize,
}

impl Spawner {
    pub fn new(seed: u64, percent_fours: u8, given: GivenTiles) -> Self {
        Self {
            generator: Xoshiro256PlusPlus::seed_from_u64(seed),
            percent_fours,
            given,
            given_used: 0,
        }
    }

    /// Puts a tile on a uniformly chosen empty cell. A full board draws nothing.
    pub fn spawn(&mut self, board: &mut Board) -> Option<NewTile> {
        let mut empty = board.empty_cells();
        if empty == 0 {
            return None;
        }
        let (place, is_four) = match self.given.get(self.given_used) {
            Some(&tile) => {
                self.given_used += 1;
                (u32::from(tile / 2) % empty.count_ones(), tile % 2 == 1)
            }
            None => (
                self.below(empty.count_ones()),
                self.below(100) < u32::from(self.percent_fours),
            ),
        };
        for _ in 0..place {
            empty &= empty - 1;
        }
        let cell = empty.trailing_zeros() as usize;
        let exponent = 1 + u8::from(is_four);
        board.set(cell, exponent);
        Some(NewTile { cell, exponent })
    }

    /// The bias of scaling without rejection is under 2^-57.
    fn below(&mut self, bound: u32) -> u32 {
        ((u128::from(self.generator.next_u64()) * u128::from(bound)) >> 64) as u32
    }
}
