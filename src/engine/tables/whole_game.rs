//! The books of 2×4 and 3×3, which are small enough to be solved from the first move.

use super::book::{self, Book};
use crate::engine::boards::{Grid, Packed, symmetry::canonical};

/// The same for all turns and reflections of a board.
pub fn key(grid: &Packed, after: u64) -> u64 {
    let size = grid.size().landscape();
    let cells = (0..size.cells())
        .rev()
        .map(|cell| size.row_and_column(cell));
    book::key(
        0,
        canonical(after, grid.size()),
        cells.map(|(y, x)| (4 * y + x) as u32),
    )
}

/// The book's move, if it has one. No tile may be above 1024.
pub fn book_move(book: &Book, grid: &Packed, board: u64) -> Option<usize> {
    book.best(
        grid.moves(board)
            .map(|(index, after)| (index, key(grid, after))),
    )
}
