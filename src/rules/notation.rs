//! Boards as people type and paste them.

use std::{fmt, str::FromStr};

use super::{Board, board::SIZES};
use crate::words;

pub const HIGHEST_TYPED_EXPONENT: u8 = 30;

/// Text that could not be read. It prints as one line that names the place and the cause.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct InputError(pub(crate) String);

impl FromStr for Board {
    type Err = InputError;

    /// Rows end at `/`, `;`, a line end or a closing bracket. Cells are set apart by spaces, tabs
    /// or commas, and `0` or `.` is empty.
    fn from_str(text: &str) -> Result<Self, InputError> {
        Self::parse(text, HIGHEST_TYPED_EXPONENT)
    }
}

impl Board {
    pub(crate) fn parse(text: &str, highest_exponent: u8) -> Result<Self, InputError> {
        // Where rows have brackets of their own, a formatter may have wrapped them anywhere.
        let is_nested = text.matches(']').count() > 2;
        let row_ends = if is_nested { "]" } else { "/;\r\n])}" };
        let ends_row = |c: char| row_ends.contains(c);
        let ends_cell = |c: char| c.is_whitespace() || ",[({\"'\u{feff}".contains(c);
        let rows: Vec<Vec<&str>> = (text.split(ends_row))
            .map(|row| row.split(ends_cell).filter(|c| !c.is_empty()).collect())
            .filter(|row: &Vec<&str>| !row.is_empty())
            .collect();

        let size = rows.len();
        if !SIZES.contains(&size) {
            return Err(InputError(words::bad_row_count(size)));
        }
        let mut board = Self::empty(size);
        for (row, cells) in rows.iter().enumerate() {
            if cells.len() != size {
                let message = words::bad_row_length(cells.len(), row + 1, size);
                return Err(InputError(message));
            }
            for (column, typed) in cells.iter().enumerate() {
                let exponent = parse_tile(typed, highest_exponent).map_err(|cause| {
                    let typed = words::quoted(typed);
                    InputError(words::bad_cell(cause, column + 1, row + 1, typed))
                })?;
                board.set(row * size + column, exponent);
            }
        }
        Ok(board)
    }
}

fn parse_tile(typed: &str, highest_exponent: u8) -> Result<u8, &'static str> {
    if typed == "." {
        return Ok(0);
    }
    if !typed.bytes().all(|byte| byte.is_ascii_digit()) {
        return Err(words::CELL_NOT_A_NUMBER);
    }
    match typed.parse::<u64>() {
        Ok(0) => Ok(0),
        Ok(value) if value == 1 || !value.is_power_of_two() => Err(words::CELL_NOT_A_TILE),
        Ok(value) if value <= 1 << highest_exponent => Ok(value.ilog2() as u8),
        _ => Err(words::CELL_TOO_LARGE),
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

/// A board for serde, with the tiles that play can make past those that may be typed.
pub mod any_board {
    use serde::{Deserialize, Deserializer, Serializer, de::Error};

    use super::Board;

    /// No game reaches this tile, and any up to it can still be shown.
    const HIGHEST_EXPONENT: u8 = 62;

    pub fn serialize<S: Serializer>(board: &Board, to: S) -> Result<S::Ok, S::Error> {
        to.collect_str(board)
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(from: D) -> Result<Board, D::Error> {
        Board::parse(&String::deserialize(from)?, HIGHEST_EXPONENT).map_err(D::Error::custom)
    }
}
