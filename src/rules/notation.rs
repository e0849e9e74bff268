//! Boards as people type and paste them.

use std::{fmt, str::FromStr};

use super::board::{Board, SIZES};

pub const HIGHEST_TYPED_EXPONENT: u8 = 30;
const LONGEST_EXCERPT: usize = 24;

/// Text that could not be read. It prints as one line that names the place and the cause.
// The wording, and so `Display` and `Error`, are in `text::problems`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct InputError(pub(crate) BoardError);

/// Rows and columns are counted from 1.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum BoardError {
    RowCount(usize),
    RowLength {
        row: usize,
        cells: usize,
        size: usize,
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

impl FromStr for Board {
    type Err = InputError;

    /// Rows end at `/`, `;`, a line end or a closing bracket. Cells are set apart by spaces, tabs
    /// or commas, and `0` or `.` is empty. A single row of 9, 16, 25… cells is read as a square.
    fn from_str(text: &str) -> Result<Self, InputError> {
        Self::parse(text, HIGHEST_TYPED_EXPONENT).map_err(InputError)
    }
}

impl Board {
    /// Allocates nothing, so text of any length is refused in little memory.
    pub(crate) fn parse(text: &str, highest_exponent: u8) -> Result<Self, BoardError> {
        // Where rows have brackets of their own, a formatter may have wrapped them anywhere.
        let is_nested = text.matches(']').count() > 2;
        let row_ends = if is_nested { "]" } else { "/;\r\n])}" };
        let rows = (text.split(|c| row_ends.contains(c))).filter(|row| cells(row).next().is_some());

        let size = size_of_rows(rows.clone())?;
        let mut board = Self::empty(size);
        for (cell, typed) in rows.flat_map(cells).enumerate() {
            let exponent =
                parse_tile(typed, highest_exponent).map_err(|problem| BoardError::Cell {
                    row: cell / size + 1,
                    column: cell % size + 1,
                    typed: Excerpt::of(typed),
                    problem,
                })?;
            board.set(cell, exponent);
        }
        Ok(board)
    }
}

fn cells(row: &str) -> impl Iterator<Item = &str> {
    let ends_cell = |c: char| c.is_whitespace() || ",[({\"'\u{feff}".contains(c);
    row.split(ends_cell).filter(|cell| !cell.is_empty())
}

fn size_of_rows<'a>(rows: impl Iterator<Item = &'a str> + Clone) -> Result<usize, BoardError> {
    let size = rows.clone().count();
    let mut lengths = rows.map(|row| cells(row).count());
    if size == 1 {
        let length = lengths.next();
        let square = SIZES.into_iter().find(|side| length == Some(side * side));
        return square.ok_or(BoardError::RowCount(size));
    }
    if !SIZES.contains(&size) {
        return Err(BoardError::RowCount(size));
    }
    match lengths.zip(1..).find(|&(cells, _)| cells != size) {
        Some((cells, row)) => Err(BoardError::RowLength { row, cells, size }),
        None => Ok(size),
    }
}

fn parse_tile(typed: &str, highest_exponent: u8) -> Result<u8, CellProblem> {
    if typed == "." {
        return Ok(0);
    }
    if !typed.bytes().all(|byte| byte.is_ascii_digit()) {
        return Err(CellProblem::NotANumber);
    }
    match typed.parse::<u64>() {
        Ok(0) => Ok(0),
        Ok(value) if value == 1 || !value.is_power_of_two() => Err(CellProblem::NotATile),
        Ok(value) if value <= 1 << highest_exponent => Ok(value.ilog2() as u8),
        _ => Err(CellProblem::TooLarge),
    }
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (cell, value) in self.values().enumerate() {
            let separator = match cell {
                0 => "",
                _ if cell % self.size() == 0 => "/",
                _ => " ",
            };
            write!(f, "{separator}{value}")?;
        }
        Ok(())
    }
}

impl fmt::Debug for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Board({self})")
    }
}

/// Serde for a board from play, whose tiles can be larger than any that may be typed.
pub mod any_board {
    use serde::{Deserialize, Deserializer, Serializer, de::Error};

    use crate::rules::board::Board;

    /// No game reaches this tile, and any up to it can still be shown.
    const HIGHEST_EXPONENT: u8 = 62;

    pub fn serialize<S: Serializer>(board: &Board, to: S) -> Result<S::Ok, S::Error> {
        to.collect_str(board)
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(from: D) -> Result<Board, D::Error> {
        Board::parse(&String::deserialize(from)?, HIGHEST_EXPONENT)
            .map_err(|_| D::Error::custom("not a board"))
    }
}
