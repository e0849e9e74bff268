//! The hardest part of a 4×4 game: six large tiles stand still in a block, and the other ten cells
//! must make a match for the smallest of them.

use std::ops::RangeInclusive;

use super::book::{self, Book};
use crate::engine::boards::{Formation::Block, Packed, formation::SMALLEST};

/// The exponents that the smallest of the block may have: 128 to 512.
pub const GOALS: RangeInclusive<u8> = 7..=9;
/// The cells outside the block. Those that change least come first,
/// which puts similar boards close together in the book.
const FREE: [u32; 10] = [7, 3, 10, 11, 9, 8, 15, 14, 13, 12];

/// The tile to be made, by its exponent.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Goal(pub u8);

impl Goal {
    /// `None` unless the board is in such an endgame, with its goal still to be met.
    #[inline]
    pub fn of(board: u64) -> Option<Self> {
        let tile = |cell: u32| (board >> (4 * cell) & 15) as u8;
        let goal = Some(tile(SMALLEST)).filter(|goal| GOALS.contains(goal))?;
        let kinds = Block
            .larger()
            .iter()
            .fold(0u32, |kinds, &cell| kinds | 1 << tile(cell));
        let is_endgame = (kinds >> (goal + 1)).count_ones() as usize == Block.larger().len()
            && FREE.iter().all(|&cell| tile(cell) <= goal)
            && !Block.is_matched(board, goal);
        is_endgame.then_some(Self(goal))
    }

    pub fn key(self, after: u64) -> u64 {
        book::key(self.0.into(), after, FREE)
    }
}

/// The book's move, if the board is in an endgame and the book has one.
#[inline]
pub fn book_move(book: &Book, board: u64) -> Option<usize> {
    let goal = Goal::of(board)?;
    book.best(
        Block
            .moves(&Packed::default(), board)
            .map(|(index, after)| (index, goal.key(after))),
    )
}
