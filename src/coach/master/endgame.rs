//! The hardest part of a 4×4 game: six large tiles stand still in a block, and the other ten cells
//! must make a match for the smallest of them.
//!
//! ```text
//! # # # .
//! # # G *     G is the smallest, and the goal is its like on a *.
//! . . * .
//! . . . .
//! ```

use std::ops::RangeInclusive;

use super::book::{Book, number};
use crate::coach::packed::{Grid, cells};

/// The exponents that the smallest of the block may have: 128 to 512.
pub const GOALS: RangeInclusive<u8> = 7..=9;
pub const BLOCK: u64 = cells(&[0, 1, 2, 4, 5, 6]);
/// Stands for any block, with tiles that merge with nothing.
pub const WALLS: u64 = 0x0abc_0def;
pub const LARGER: [u32; 5] = [0, 1, 2, 4, 5];
pub const SMALLEST: u32 = 6;
/// Those that change least come first, which puts similar boards close together in the book.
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
        let kinds = LARGER
            .iter()
            .fold(0u32, |kinds, &cell| kinds | 1 << tile(cell));
        let is_endgame = (kinds >> (goal + 1)).count_ones() as usize == LARGER.len()
            && FREE.iter().all(|&cell| tile(cell) <= goal)
            && !Self(goal).is_met(board);
        is_endgame.then_some(Self(goal))
    }

    #[inline(always)]
    pub fn is_met(self, board: u64) -> bool {
        let goal = u64::from(self.0);
        (board >> (4 * 7) & 15 == goal) | (board >> (4 * 10) & 15 == goal)
    }

    pub fn key(self, slid: u64) -> u64 {
        number(self.0.into(), slid, &FREE)
    }
}

/// The moves that leave the block where it is, by their index.
#[inline(always)]
pub fn moves(grid: Grid<4>, board: u64) -> impl Iterator<Item = (usize, u64)> {
    let slides = grid.slides(board).into_iter().enumerate();
    slides.filter(move |&(_, slid)| slid != board && (slid ^ board) & BLOCK == 0)
}

/// The index of the book's move, if the board is in an endgame and the book has one.
#[inline]
pub fn book_move(book: &Book, board: u64) -> Option<usize> {
    let goal = Goal::of(board)?;
    book.best(moves(Grid::default(), board).map(|(index, slid)| (index, goal.key(slid))))
}
