//! The four moves, and how each looks at a board so that it becomes a move to the left.

use super::size::Size;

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

    /// How many lines slide in this move, and how long each is.
    #[inline(always)]
    pub(crate) fn lines_and_length(self, size: Size) -> [usize; 2] {
        match self {
            Self::Left | Self::Right => [size.rows(), size.columns()],
            Self::Up | Self::Down => [size.columns(), size.rows()],
        }
    }

    /// The cell, in row order, that lies `offset` steps from the wall in one line.
    ///
    /// Right reverses the row, up transposes the board, and down does both.
    #[inline(always)]
    pub(crate) fn cell(self, size: Size, line: usize, offset: usize) -> usize {
        let along = match self {
            Self::Left | Self::Up => offset,
            Self::Right | Self::Down => self.lines_and_length(size)[1] - 1 - offset,
        };
        match self {
            Self::Left | Self::Right => line * size.columns() + along,
            Self::Up | Self::Down => along * size.columns() + line,
        }
    }

    /// Scripts and other programs read this, so it is never translated.
    pub(crate) fn name(self) -> &'static str {
        ["left", "right", "up", "down"][self as usize]
    }

    pub(crate) fn letter(self) -> char {
        ['L', 'R', 'U', 'D'][self as usize]
    }

    /// Reads letters such as `LRUD` in either case, passing over spaces and commas.
    pub(crate) fn parse_all(letters: &str) -> Result<Vec<Self>, BadMoveLetter> {
        let letters = letters.chars().filter(|&c| !c.is_whitespace() && c != ',');
        let parse = |(letter, number): (char, usize)| {
            (Self::ALL.into_iter())
                .find(|direction| direction.letter() == letter.to_ascii_uppercase())
                .ok_or(BadMoveLetter { number, letter })
        };
        letters.zip(1..).map(parse).collect()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BadMoveLetter {
    /// Counted from 1.
    pub number: usize,
    pub letter: char,
}
