//! The book of 3×3.

use super::book::{Book, number};
use crate::coach::{
    packed::Grid,
    symmetry::{mirror, transpose, upturn},
};

const CELLS: [u32; 9] = [10, 9, 8, 6, 5, 4, 2, 1, 0];

/// The same for all eight turns and reflections of a board.
pub fn key(slid: u64) -> u64 {
    let flips = |board: u64| {
        let mirrored = mirror::<3>(board);
        (board.max(upturn::<3>(board))).max(mirrored.max(upturn::<3>(mirrored)))
    };
    number(0, flips(slid).max(flips(transpose(slid))), &CELLS)
}

/// The index of the book's move, if it has one. No tile may be above 1024.
pub fn book_move(book: &Book, board: u64) -> Option<usize> {
    let slides = Grid::<3>::default().slides(board).into_iter().enumerate();
    book.best((slides.filter(|&(_, slid)| slid != board)).map(|(index, slid)| (index, key(slid))))
}
