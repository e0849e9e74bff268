//! Moves at two bits each, four to a byte, the first in the lowest bits.

use crate::rules::Direction;

pub fn pack(moves: &[Direction]) -> Vec<u8> {
    let byte = |four: &[Direction]| {
        four.iter()
            .rev()
            .fold(0, |byte, &way| byte << 2 | way as u8)
    };
    moves.chunks(4).map(byte).collect()
}

/// `None` unless there are just enough bytes for `count` moves.
pub fn unpack(bytes: &[u8], count: usize) -> Option<Vec<Direction>> {
    let at = |index: usize| Direction::ALL[usize::from(bytes[index / 4] >> (index % 4 * 2) & 3)];
    (bytes.len() == count.div_ceil(4)).then(|| (0..count).map(at).collect())
}
