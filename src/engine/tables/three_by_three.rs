//! The book of 3×3.

use super::book::{self, Book};
use crate::engine::boards::{
    Grid, Packed,
    symmetry::{flip, mirror, transpose},
};

const CELLS: [u32; 9] = [10, 9, 8, 6, 5, 4, 2, 1, 0];

/// The same for all eight turns and reflections of a board.
pub fn key(after: u64) -> u64 {
    let greatest = |board: u64| {
        let mirrored = mirror::<3>(board);
        (board.max(flip::<3>(board))).max(mirrored.max(flip::<3>(mirrored)))
    };
    book::key(0, greatest(after).max(greatest(transpose(after))), &CELLS)
}

/// The book's move, if it has one. No tile may be above 1024.
pub fn book_move(book: &Book, board: u64) -> Option<usize> {
    book.best((Packed::<3>::default().moves(board)).map(|(index, after)| (index, key(after))))
}
