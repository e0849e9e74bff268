//! A book of perfect play on 2×4 or 3×3: the afterstates that it meets most often, each with a rank.
//! Among the afterstates of one position, the best has the highest rank.
//!
//! As a file it is the number of boards, a byte for each one's rank, and then the step from each
//! key to the next. The numbers are LEB128.

use crate::engine::boards::{Grid, Packed, symmetry::canonical};

/// The highest exponent that a key can hold: 1024.
pub const HIGHEST: u8 = 10;

/// The exponents of an afterstate as a number in base 11. It is the same for all its turns and reflections.
pub fn key(grid: &Packed, after: u64) -> u64 {
    let (size, board) = (grid.size().landscape(), canonical(after, grid.size()));
    (0..size.cells()).rev().fold(0, |number, cell| {
        let (y, x) = size.row_and_column(cell);
        number * (u64::from(HIGHEST) + 1) + u64::from(grid.exponent(board, x, y))
    })
}

pub struct Book {
    /// Sorted.
    keys: Vec<u64>,
    ranks: Vec<u8>,
}

impl Book {
    /// `None` if the bytes are no book.
    pub fn read(mut bytes: &[u8]) -> Option<Self> {
        let count = usize::try_from(leb128::read::unsigned(&mut bytes).ok()?).ok()?;
        let (ranks, mut steps) = bytes.split_at_checked(count)?;
        let (mut keys, mut key) = (Vec::with_capacity(count), 0u64);
        for _ in ranks {
            key = key.checked_add(leb128::read::unsigned(&mut steps).ok()?)?;
            keys.push(key);
        }
        let ranks = ranks.to_vec();
        steps.is_empty().then_some(Self { keys, ranks })
    }

    /// The best move that the book has, given each move and the key of its afterstate.
    #[inline]
    pub fn best(&self, moves: impl Iterator<Item = (usize, u64)>) -> Option<usize> {
        let ranked = |(index, key)| Some((self.ranks[self.keys.binary_search(&key).ok()?], index));
        Some(moves.filter_map(ranked).max()?.1)
    }
}
