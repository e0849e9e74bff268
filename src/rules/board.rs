//! A grid of tiles, and what a move does to it.

use super::{
    direction::Direction,
    line::{LONGEST, slide_left, tile_value},
    size::{MOST_CELLS, Size},
};

/// The exponent of 2048.
pub const WINNING_EXPONENT: u8 = 11;

/// A board of 2 to 8 rows and columns, with at least 8 cells. It is read with [`str::parse`] and
/// printed in the same form.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Board {
    size: Size,
    cells: [u8; MOST_CELLS],
}

/// A board after its tiles have slid and merged, before the new tile appears.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Slide {
    pub(crate) board: Board,
    pub(crate) points: u64,
    /// For each cell that held a tile, the cell where that tile ended.
    pub(crate) destinations: [u8; MOST_CELLS],
}

impl Slide {
    /// The tiles where they came to rest.
    pub fn board(&self) -> Board {
        self.board
    }

    /// The sum of the tiles that merges made.
    pub fn points(&self) -> u64 {
        self.points
    }
}

impl Board {
    pub(crate) fn empty(size: Size) -> Self {
        Self {
            size,
            cells: [0; MOST_CELLS],
        }
    }

    /// The number of rows.
    pub fn rows(&self) -> usize {
        self.size.rows()
    }

    /// The number of columns.
    pub fn columns(&self) -> usize {
        self.size.columns()
    }

    pub(crate) fn size(&self) -> Size {
        self.size
    }

    /// The numbers on the tiles in row order, with 0 for an empty cell.
    pub fn values(&self) -> impl Iterator<Item = u64> + '_ {
        self.cells().iter().map(|&exponent| tile_value(exponent))
    }

    /// The exponents in row order, with 0 for an empty cell.
    pub(crate) fn cells(&self) -> &[u8] {
        &self.cells[..self.size.cells()]
    }

    pub(crate) fn set(&mut self, cell: usize, exponent: u8) {
        self.cells[cell] = exponent;
    }

    /// Each cell that holds a tile, with its exponent.
    pub(crate) fn tiles(&self) -> impl Iterator<Item = (usize, u8)> + '_ {
        (self.cells().iter().copied().enumerate()).filter(|&(_, exponent)| exponent != 0)
    }

    /// A bit for each empty cell.
    pub(crate) fn empty_cells(&self) -> u64 {
        let mut bits = 0;
        for &exponent in self.cells().iter().rev() {
            bits = bits << 1 | u64::from(exponent == 0);
        }
        bits
    }

    pub(crate) fn highest(&self) -> u8 {
        self.cells().iter().copied().max().unwrap_or(0)
    }

    /// The result of a move, or `None` if no tile can move that way.
    pub fn slide(&self, direction: Direction) -> Option<Slide> {
        let (size, [lines, length]) = (self.size, direction.lines_and_length(self.size));
        let mut slide = Slide {
            board: *self,
            points: 0,
            destinations: [0; MOST_CELLS],
        };
        for line in 0..lines {
            let cell = |offset: usize| direction.cell(size, line, offset);
            let mut tiles = [0; LONGEST];
            for (offset, tile) in tiles[..length].iter_mut().enumerate() {
                *tile = self.cells[cell(offset)];
            }
            let slid = slide_left(&tiles[..length]);
            for offset in 0..length {
                slide.board.cells[cell(offset)] = slid.cells[offset];
                slide.destinations[cell(offset)] = cell(slid.destinations[offset].into()) as u8;
            }
            slide.points += slid.points;
        }
        (slide.board != *self).then_some(slide)
    }

    /// Whether no cell is empty and no neighbours are equal.
    pub fn is_over(&self) -> bool {
        self.empty_cells() == 0 && Direction::ALL.iter().all(|&way| self.slide(way).is_none())
    }
}
