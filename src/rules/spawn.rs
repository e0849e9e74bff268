//! Where new tiles appear. The sequence for a seed is a stored format: see `docs/formats.md`.

use rand::{Rng, SeedableRng, rngs::Xoshiro256PlusPlus};

use super::board::Board;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct NewTile {
    pub cell: usize,
    pub exponent: u8,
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
}

impl Spawner {
    pub fn new(seed: u64, percent_fours: u8) -> Self {
        Self {
            generator: Xoshiro256PlusPlus::seed_from_u64(seed),
            percent_fours,
        }
    }

    /// Puts a tile on a uniformly chosen empty cell. A full board draws nothing.
    pub fn spawn(&mut self, board: &mut Board) -> Option<NewTile> {
        let mut empty = board.empty_cells();
        if empty == 0 {
            return None;
        }
        for _ in 0..self.below(empty.count_ones()) {
            empty &= empty - 1;
        }
        let cell = empty.trailing_zeros() as usize;
        let is_four = self.below(100) < u32::from(self.percent_fours);
        let exponent = 1 + u8::from(is_four);
        board.set(cell, exponent);
        Some(NewTile { cell, exponent })
    }

    /// The bias of scaling without rejection is under 2^-57.
    fn below(&mut self, bound: u32) -> u32 {
        ((u128::from(self.generator.next_u64()) * u128::from(bound)) >> 64) as u32
    }
}
