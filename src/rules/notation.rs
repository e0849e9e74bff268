//! Boards as people type and paste them.

use std::{fmt, str::FromStr};

pub use super::reading::{BoardError, CellProblem, Excerpt, Guess, InputError, Reading};
use super::{
    board::Board,
    hexadecimal,
    rows::{blocks, is_empty_cell, plain, rows_of},
    size::{SIDES, Size},
};

pub const HIGHEST_TYPED_EXPONENT: u8 = 30;
/// Far more than any board takes, in bytes.
pub const LONGEST_BOARD_TEXT: usize = 1 << 16;
/// The largest tile of 4×4. A larger number shows that a list holds no exponents.
const HIGHEST_LISTED_EXPONENT: u8 = 17;

impl FromStr for Board {
    type Err = InputError;

    /// Reads the printed form, and the lists, tables and hexadecimal codes of other programs.
    fn from_str(text: &str) -> Result<Self, InputError> {
        Ok(Reading::of(text).map_err(InputError)?.board)
    }
}

impl Reading {
    /// Reads the last block of lines that are no captions.
    pub fn of(text: &str) -> Result<Self, BoardError> {
        if text.len() > LONGEST_BOARD_TEXT {
            return Err(BoardError::TooLong);
        }
        let text = plain(text);
        let blocks = blocks(&text);
        let Some(block) = blocks.last().filter(|block| block.trim() != text.trim()) else {
            return read_block(&text);
        };
        // A list may have words between its brackets, such as the name of each cell's type.
        let mut reading =
            read_block(block).or_else(|error| read_block(&text).map_err(|_| error))?;
        // A badly mistyped row passes for a caption, and the rest is then seldom square.
        if blocks.len() > 1 || !reading.board.size().is_square() {
            reading.guess.get_or_insert(Guess::OtherLines);
        }
        Ok(reading)
    }
}

fn read_block(text: &str) -> Result<Reading, BoardError> {
    let (rows, has_blank_column) = rows_of(text).ok_or(BoardError::BlankHeading)?;
    let cells = rows.concat();
    if let [word] = cells[..]
        && let Some(reading) = hexadecimal::read(word)
    {
        return reading;
    }
    let size = size_of_rows(&rows)?;
    let is_small =
        |typed: &&str| number(typed).is_ok_and(|number| number <= HIGHEST_LISTED_EXPONENT.into());
    let has_exponents = text.contains('[')
        && cells.iter().all(is_small)
        && cells.iter().any(|typed| exponent_of(typed).is_err());
    let mut board = Board::empty(size);
    for (cell, typed) in cells.into_iter().enumerate() {
        let exponent = match has_exponents {
            true => number(typed).map(|number| number as u8),
            false => exponent_of(typed),
        };
        let exponent = exponent.map_err(|problem| BoardError::Cell {
            row: cell / size.columns() + 1,
            column: cell % size.columns() + 1,
            typed: Excerpt::of(typed),
            problem,
        })?;
        board.set(cell, exponent);
    }
    let guess = (has_exponents.then_some(Guess::Exponents))
        .or(has_blank_column.then_some(Guess::BlankColumn));
    Ok(Reading { board, guess })
}

fn size_of_rows(rows: &[Vec<&str>]) -> Result<Size, BoardError> {
    let (lengths, count) = (|| rows.iter().map(Vec::len), rows.len());
    if let [row] = rows {
        // Twelve cells in one list could be 3×4, 4×3 or 2×6.
        return Size::square_of(row.len()).ok_or(BoardError::RowCount(count));
    }
    if !SIDES.contains(&count) {
        return Err(BoardError::RowCount(count));
    }
    // The odd row out is the one to blame. Between equal claims, a square's wins.
    let claim = |&length: &usize| {
        (
            lengths().filter(|&other| other == length).count(),
            length == count,
        )
    };
    let columns = lengths().rev().max_by_key(claim).unwrap_or(0);
    match lengths().zip(1..).find(|&(cells, _)| cells != columns) {
        Some((cells, row)) => Err(BoardError::RowLength {
            row,
            cells,
            columns,
        }),
        None => Size::new(count, columns).ok_or(BoardError::Shape {
            rows: count,
            columns,
        }),
    }
}

/// A float is read too, since NumPy prints `2.` and `2.048e+03`.
fn number(typed: &str) -> Result<u64, CellProblem> {
    if is_empty_cell(typed) {
        return Ok(0);
    }
    let float = (typed.parse::<f64>().ok()).filter(|float| {
        typed.starts_with(|first: char| first.is_ascii_digit()) && float.fract() == 0.0
    });
    let whole = typed.parse().ok().or(float.map(|float| float as u64));
    whole.ok_or(CellProblem::NotANumber)
}

fn exponent_of(typed: &str) -> Result<u8, CellProblem> {
    match number(typed)? {
        0 => Ok(0),
        value if value > 1 << HIGHEST_TYPED_EXPONENT => Err(CellProblem::TooLarge),
        value if value == 1 || !value.is_power_of_two() => Err(CellProblem::NotATile),
        value => Ok(value.ilog2() as u8),
    }
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (cell, value) in self.values().enumerate() {
            let separator = match cell {
                0 => "",
                _ if cell % self.columns() == 0 => "/",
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

/// Serde for a board from play, whose tiles can be larger than any that may be typed. It reads only the
/// printed form, which keeps the reader of typed boards out of the coach's wasm.
pub mod any_board {
    use serde::{Deserialize, Deserializer, Serializer, de::Error};

    use crate::rules::{board::Board, size::Size};

    /// No game reaches this tile, and any up to it can still be shown.
    const HIGHEST_EXPONENT: u8 = 62;

    pub fn serialize<S: Serializer>(board: &Board, to: S) -> Result<S::Ok, S::Error> {
        to.collect_str(board)
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(from: D) -> Result<Board, D::Error> {
        printed(&String::deserialize(from)?).ok_or_else(|| D::Error::custom("not a board"))
    }

    fn printed(text: &str) -> Option<Board> {
        let (rows, tiles) = (text.split('/').count(), text.split(['/', ' ']));
        let mut board = Board::empty(Size::new(rows, tiles.clone().count() / rows)?);
        for (cell, tile) in (0..board.cells().len()).zip(tiles) {
            let exponent = tile.parse::<u64>().ok()?.checked_ilog2().unwrap_or(0) as u8;
            board.set(cell, exponent.min(HIGHEST_EXPONENT));
        }
        (board.to_string() == text).then_some(board)
    }
}
