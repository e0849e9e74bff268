//! Tuples of six cells. The engine's network on 3×4 has them beside its rows and squares.

use super::hashed;
use crate::engine::boards::{
    packed::cells,
    symmetry::{flip, mirror},
};

/// The number of weights in one set.
pub const LENGTH: usize = 500_000;
/// Each tuple is read on all four reflections of the board.
pub const READINGS: usize = 4 * TUPLES.len();

const TUPLES: [u64; 5] = [
    cells(&[0, 1, 2, 4, 5, 6]),
    cells(&[0, 1, 4, 5, 8, 9]),
    cells(&[1, 2, 5, 6, 9, 10]),
    cells(&[0, 1, 2, 3, 4, 5]),
    cells(&[4, 5, 6, 7, 8, 9]),
];

/// The board is in landscape.
#[inline(always)]
pub fn indices(board: u64) -> [usize; READINGS] {
    let (mirrored, mut indices) = (mirror(board, 4), [0; READINGS]);
    let reflections = [board, mirrored, flip(board, 3), flip(mirrored, 3)];
    for (indices, reflection) in indices.as_chunks_mut().0.iter_mut().zip(reflections) {
        *indices = hashed::indices(reflection, &TUPLES, LENGTH);
    }
    indices
}
