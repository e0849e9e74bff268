//! Boards of any size and with any tiles: a word for each row, and a byte for each cell.

use super::{
    grid::Grid,
    lines::{LINE_FEATURES, Lines},
};
use crate::rules::{Board, Size, line::LONGEST};

pub type Rows = [u64; LONGEST];

pub struct Wide {
    size: Size,
    /// The caches of slid lines, for the board's rows and for its columns.
    lines: [Lines; 2],
}

impl Wide {
    pub fn new(size: Size) -> Self {
        let lines = [size.columns(), size.rows()].map(Lines::new);
        Self { size, lines }
    }

    /// The features of a row if `axis` is 0, and of a column if it is 1.
    #[inline(always)]
    pub fn features(&self, axis: usize, line: u64) -> [f32; LINE_FEATURES] {
        self.lines[axis].get(line).features
    }
}

pub fn rows(board: &Board) -> Rows {
    let mut rows = [0; LONGEST];
    for (row, cells) in rows.iter_mut().zip(board.cells().chunks(board.columns())) {
        *row = (cells.iter().rev()).fold(0, |row, &cell| row << 8 | u64::from(cell));
    }
    rows
}

/// Swaps the corners of each block of 2×2 cells, then of 4×4, and then of the whole.
#[inline(always)]
pub fn transpose(mut rows: Rows) -> Rows {
    for (side, mask) in [
        (1, 0x00ff_00ff_00ff_00ff),
        (2, 0x0000_ffff_0000_ffff),
        (4, 0xffff_ffff),
    ] {
        for upper in 0..LONGEST {
            if upper & side == 0 {
                let differing = (rows[upper] >> (8 * side) ^ rows[upper + side]) & mask;
                rows[upper] ^= differing << (8 * side);
                rows[upper + side] ^= differing;
            }
        }
    }
    rows
}

impl Grid for Wide {
    type State = Rows;
    const IS_PACKED: bool = false;

    fn size(&self) -> Size {
        self.size
    }

    #[inline(always)]
    fn exponent(&self, rows: Rows, x: usize, y: usize) -> u8 {
        (rows[y] >> (8 * x)) as u8
    }

    #[inline(always)]
    fn slides(&self, rows: Rows) -> [Rows; 4] {
        let (columns, [mut left, mut right, mut up, mut down]) =
            (transpose(rows), [[0; LONGEST]; 4]);
        for y in 0..self.size.rows().min(LONGEST) {
            [left[y], right[y]] = self.lines[0].get(rows[y]).slid;
        }
        for x in 0..self.size.columns().min(LONGEST) {
            [up[x], down[x]] = self.lines[1].get(columns[x]).slid;
        }
        [left, right, transpose(up), transpose(down)]
    }

    fn empty_cells(&self, rows: Rows) -> u64 {
        let mut empty = 0;
        for (y, row) in rows[..self.size.rows()].iter().enumerate() {
            for (x, &cell) in row.to_le_bytes()[..self.size.columns()].iter().enumerate() {
                empty |= u64::from(cell == 0) << (y * LONGEST + x);
            }
        }
        empty
    }

    #[inline(always)]
    fn with_tile(&self, mut rows: Rows, bit: u32, exponent: u8) -> Rows {
        rows[bit as usize / LONGEST] |= u64::from(exponent) << (bit % 8 * 8);
        rows
    }

    fn key(&self, rows: Rows) -> u64 {
        let mix = |key: u64, row: &u64| {
            (key ^ row)
                .wrapping_mul(0x9e37_79b9_7f4a_7c15)
                .rotate_left(23)
        };
        rows[..self.size.rows()].iter().fold(1, mix)
    }
}
