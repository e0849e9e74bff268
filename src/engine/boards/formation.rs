//! Where strong players lock their six largest tiles late on 4×4. The engine plays the block.
//!
//! ```text
//! Block       Snake
//! L L L .     L L L L
//! L L S *     . * S L     S is the smallest of the six.
//! . . * .     . . * .     A second S on a * can merge with it.
//! . . . .     . . . .
//! ```

use serde::{Deserialize, Serialize};

use super::{
    grid::Grid,
    packed::{Packed, cells},
};

pub const SMALLEST: u32 = 6;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Formation {
    Block,
    Snake,
}

impl Formation {
    pub const ALL: [Self; 2] = [Self::Block, Self::Snake];

    /// The cells of the five larger tiles, in their usual order.
    #[inline(always)]
    pub const fn larger(self) -> [u32; 5] {
        match self {
            Self::Block => [0, 4, 1, 5, 2],
            Self::Snake => [0, 1, 2, 3, 7],
        }
    }

    /// A mask of all six.
    #[inline(always)]
    pub const fn cells(self) -> u64 {
        match self {
            Self::Block => const { cells(&Self::Block.larger()) | cells(&[SMALLEST]) },
            Self::Snake => const { cells(&Self::Snake.larger()) | cells(&[SMALLEST]) },
        }
    }

    /// The two free cells in the top half, the one beside the smallest tile last.
    #[inline(always)]
    pub const fn upper_free_cells(self) -> [u32; 2] {
        match self {
            Self::Block => [3, 7],
            Self::Snake => [4, 5],
        }
    }

    /// Stands for any such formation. Its larger tiles, from 2048 up, merge with nothing.
    #[inline(always)]
    pub fn with_smallest(self, exponent: u8) -> u64 {
        let larger = match self {
            Self::Block => 0x00ce_0bdf,
            Self::Snake => 0xb000_cdef,
        };
        larger | u64::from(exponent) << (4 * SMALLEST)
    }

    /// Whether a tile with this exponent lies beside the smallest.
    #[inline(always)]
    pub fn is_matched(self, board: u64, exponent: u8) -> bool {
        let holds = |cell: u32| board >> (4 * cell) & 15 == u64::from(exponent);
        holds(self.upper_free_cells()[1]) | holds(10)
    }

    /// The moves that leave it where it is, with their afterstates.
    #[inline(always)]
    pub fn moves(self, grid: &Packed, board: u64) -> impl Iterator<Item = (usize, u64)> {
        (grid.moves(board)).filter(move |&(_, after)| (after ^ board) & self.cells() == 0)
    }
}
