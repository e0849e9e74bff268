//! The four moves, and how each looks at a board so that it becomes a move to the left.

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
