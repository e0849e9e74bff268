//! A book of perfect play: the afterstates that it meets most often, each with a rank.
//! Among the afterstates of one position, the best has the highest rank.
//!
//! As a file it is the number of boards, a byte for each one's rank, and then the step from each
//! key to the next. The numbers are LEB128.

/// The highest exponent that a key can hold: 1024.
pub const HIGHEST: u8 = 10;

/// A number in base 11: the digits of `prefix`, and then the exponent in each of these cells.
#[inline(always)]
pub fn key(prefix: u64, board: u64, cells: impl IntoIterator<Item = u32>) -> u64 {
    cells.into_iter().fold(prefix, |number, cell| {
        number * (u64::from(HIGHEST) + 1) + (board >> (4 * cell) & 15)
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
