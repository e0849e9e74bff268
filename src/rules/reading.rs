//! What comes of reading a board from text: the board and any guess that it took, or why it was refused.

use super::board::Board;

const LONGEST_EXCERPT: usize = 24;

/// A board, and how it was read if its text could also mean another. The player is then told.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Reading {
    pub board: Board,
    pub guess: Option<Guess>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Guess {
    /// The numbers of a list are exponents.
    Exponents,
    /// Separators at the edge of every row are empty cells, or are not.
    BlankColumn,
    /// The lines around the last block of rows are no part of the board.
    OtherLines,
    /// The first hexadecimal digit is the top left cell.
    DigitOrder,
    /// No zeros were dropped from the start of a hexadecimal number.
    DigitCount,
    /// Whole rows and columns of `f` are outside the board.
    Walls,
}

/// Text that could not be read. It prints as one line that names the place and the cause.
// The wording, and so `Display` and `Error`, are in `text::problems`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct InputError(pub(crate) BoardError);

/// Rows and columns are counted from 1.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum BoardError {
    TooLong,
    HexDigits(usize),
    /// A solver's pattern, in which each `f` stands for any large tile.
    HexPattern,
    BlankHeading,
    RowCount(usize),
    /// The rows are alike, but too short or too long.
    Shape {
        rows: usize,
        columns: usize,
    },
    RowLength {
        row: usize,
        cells: usize,
        columns: usize,
    },
    Cell {
        row: usize,
        column: usize,
        typed: Excerpt,
        problem: CellProblem,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CellProblem {
    NotANumber,
    NotATile,
    TooLarge,
}

/// The start of what was typed, short enough to quote in an error.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Excerpt(pub String);

impl Excerpt {
    pub fn of(typed: &str) -> Self {
        Self::up_to(LONGEST_EXCERPT, typed)
    }

    pub fn up_to(characters: usize, typed: &str) -> Self {
        match typed.char_indices().nth(characters) {
            Some((end, _)) => Self(format!("{}…", &typed[..end])),
            None => Self(typed.to_owned()),
        }
    }
}
