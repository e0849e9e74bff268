//! The four moves, and how each looks at a board so that it becomes a move to the left.

use super::InputError;
use crate::words;

/// The wall that the tiles slide towards.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, serde::Serialize, serde::Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Direction {
    /// Towards the first column.
    Left,
    /// Towards the last column.
    Right,
    /// Towards the first row.
    Up,
    /// Towards the last row.
    Down,
}

impl Direction {
    /// Left, right, up, down.
    pub const ALL: [Self; 4] = [Self::Left, Self::Right, Self::Up, Self::Down];

    /// The cell, in row order, that lies `offset` steps from the wall in one line.
    ///
    /// Right reverses the row, up transposes the board, and down does both.
    #[inline(always)]
    pub(crate) fn cell(self, size: usize, line: usize, offset: usize) -> usize {
        let along = match self {
            Self::Left | Self::Up => offset,
            Self::Right | Self::Down => size - 1 - offset,
        };
        match self {
            Self::Left | Self::Right => line * size + along,
            Self::Up | Self::Down => along * size + line,
        }
    }

    pub(crate) fn name(self) -> &'static str {
        [words::LEFT, words::RIGHT, words::UP, words::DOWN][self as usize]
    }

    pub(crate) fn letter(self) -> char {
        ['L', 'R', 'U', 'D'][self as usize]
    }

    /// Reads letters such as `LRUD` in either case, passing over spaces and commas.
    pub(crate) fn parse_all(letters: &str) -> Result<Vec<Self>, InputError> {
        let letters = letters.chars().filter(|&c| !c.is_whitespace() && c != ',');
        let parse = |(index, letter): (usize, char)| {
            (Self::ALL.into_iter())
                .find(|direction| direction.letter() == letter.to_ascii_uppercase())
                .ok_or_else(|| {
                    let typed = words::quoted(&letter.to_string());
                    InputError(words::bad_move_letter(index + 1, typed))
                })
        };
        letters.enumerate().map(parse).collect()
    }
}
