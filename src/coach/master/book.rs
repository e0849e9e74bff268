//! A book of perfect play: the boards that it leaves most often after a slide, each with a rank.
//! Of the boards that the moves from one position leave, the best has the highest rank.
//!
//! As a file it is the number of boards, a byte for each one's rank, and then the step from each
//! key to the next. The numbers are LEB128.

/// The highest exponent that a key can hold: 1024.
pub const HIGHEST: u8 = 10;

/// A key, with a digit for each of these cells after those of `prefix`.
#[inline(always)]
pub fn number(prefix: u64, board: u64, cells: &[u32]) -> u64 {
    cells.iter().fold(prefix, |number, cell| {
        number * (u64::from(HIGHEST) + 1) + (board >> (4 * cell) & 15)
    })
}

pub struct Book {
    /// Rising.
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

    /// The file for these keys and ranks.
    pub fn write(mut entries: Vec<(u64, u8)>) -> std::io::Result<Vec<u8>> {
        entries.sort_unstable();
        let (mut bytes, mut last) = (Vec::new(), 0);
        leb128::write::unsigned(&mut bytes, entries.len() as u64)?;
        bytes.extend(entries.iter().map(|&(_, rank)| rank));
        for (key, _) in entries {
            leb128::write::unsigned(&mut bytes, key - std::mem::replace(&mut last, key))?;
        }
        Ok(bytes)
    }

    /// Given each move's index and the key of the board that it leaves, the best that is here.
    #[inline]
    pub fn best(&self, moves: impl Iterator<Item = (usize, u64)>) -> Option<usize> {
        let ranked = |(index, key)| Some((self.ranks[self.keys.binary_search(&key).ok()?], index));
        Some(moves.filter_map(ranked).max()?.1)
    }
}
