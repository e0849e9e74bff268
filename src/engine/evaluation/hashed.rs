//! Play meets few of the contents that a long tuple can have, so such tuples are hashed into one table
//! of weights.

/// Odd, and with no pattern in their bits.
const MULTIPLIERS: [u64; 37] = {
    let (mut multipliers, mut index) = ([0; _], 0);
    while index < multipliers.len() {
        multipliers[index] = 0x9e37_79b9_7f4a_7c15_u64.wrapping_pow(index as u32 + 1);
        index += 1;
    }
    multipliers
};

/// The index of a feature's weight, in a table of this length.
#[inline(always)]
pub fn index(feature: usize, content: u64, length: usize) -> usize {
    (((content.wrapping_mul(MULTIPLIERS[feature]) >> 32) * length as u64) >> 32) as usize
}

/// The same for each tuple, which is a mask of its cells.
#[inline(always)]
pub fn indices<const COUNT: usize>(
    board: u64,
    tuples: &[u64; COUNT],
    length: usize,
) -> [usize; COUNT] {
    let mut indices = [0; COUNT];
    for (feature, tuple) in tuples.iter().enumerate() {
        indices[feature] = index(feature, board | !tuple, length);
    }
    indices
}
