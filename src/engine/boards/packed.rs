//! Boards of up to 4×4 in 64 bits: four bits a cell, sixteen a row. A smaller board is the top left
//! corner of a 4×4 one.

use std::sync::LazyLock;

use super::{grid::Grid, symmetry::transpose};
use crate::rules::{Board, Size, line::slide_left};

/// The highest exponent that four bits hold. Two such tiles cannot merge here.
pub const FULL_NIBBLE: u8 = 15;
/// The lowest bit of every cell.
pub const LOWEST_BITS: u64 = 0x1111_1111_1111_1111;

/// Each of the 65,536 rows after a slide to the left, and to the right.
struct RowTables {
    left: Box<[u16; 1 << 16]>,
    right: Box<[u16; 1 << 16]>,
}

impl RowTables {
    fn new(size: usize) -> Self {
        let slid = |row: u16, to_right: bool| {
            let shift = |offset: usize| 4 * if to_right { size - 1 - offset } else { offset };
            let line = [0, 1, 2, 3].map(|offset| (row >> shift(offset % size) & 15) as u8);
            let cells = slide_left(&line[..size]).cells;
            let fits = cells.iter().all(|&exponent| exponent <= FULL_NIBBLE);
            let packed = (0..size).fold(0, |row, offset| {
                row | u16::from(cells[offset]) << shift(offset)
            });
            if fits { packed } else { row }
        };
        let [left, right] = [false, true].map(|to_right| {
            let rows: Box<[u16]> = (0..=u16::MAX).map(|row| slid(row, to_right)).collect();
            rows.try_into().expect("one entry for each row")
        });
        Self { left, right }
    }
}

#[derive(Clone, Copy)]
pub struct Packed {
    size: Size,
    rows: &'static RowTables,
    columns: &'static RowTables,
    /// The lowest bit of each cell.
    cells: u64,
}

impl Packed {
    /// Neither side may be longer than 4.
    pub fn new(size: Size) -> Self {
        static TABLES: [LazyLock<RowTables>; 3] = [
            LazyLock::new(|| RowTables::new(2)),
            LazyLock::new(|| RowTables::new(3)),
            LazyLock::new(|| RowTables::new(4)),
        ];
        let row = 0x1111 >> (4 * (4 - size.columns()));
        Self {
            size,
            rows: &TABLES[size.columns() - 2],
            columns: &TABLES[size.rows() - 2],
            cells: (row * 0x0001_0001_0001_0001) >> (16 * (4 - size.rows())),
        }
    }
}

/// The lowest bit of each of the sixteen cells that has this exponent.
#[inline(always)]
pub fn cells_with(board: u64, exponent: u8) -> u64 {
    let differing = board ^ (u64::from(exponent) * LOWEST_BITS);
    let pairs = differing | differing >> 1;
    !(pairs | pairs >> 2) & LOWEST_BITS
}

/// The same for this exponent or any higher.
#[inline(always)]
pub fn cells_from(board: u64, exponent: u8) -> u64 {
    // The sum carries into a cell's top bit where its three low bits are enough.
    let carries = |least: u8| (board & (7 * LOWEST_BITS)) + u64::from(8 - least) * LOWEST_BITS;
    let top_bits = match exponent {
        ..8 => board | carries(exponent),
        _ => board & carries(exponent - 8),
    };
    top_bits >> 3 & LOWEST_BITS
}

/// The exponent of the largest tile.
#[inline(always)]
pub fn highest(board: u64) -> u8 {
    (0..16).fold(0, |highest, cell| {
        ((board >> (4 * cell) & 15) as u8).max(highest)
    })
}

impl Default for Packed {
    fn default() -> Self {
        Self::new(Size::FOUR_BY_FOUR)
    }
}

impl Grid for Packed {
    type State = u64;
    const IS_PACKED: bool = true;

    #[inline(always)]
    fn size(&self) -> Size {
        self.size
    }

    #[inline(always)]
    fn exponent(&self, board: u64, x: usize, y: usize) -> u8 {
        (board >> (16 * y + 4 * x) & 15) as u8
    }

    #[inline(always)]
    fn slides(&self, board: u64) -> [u64; 4] {
        let rows = |board: u64, table: &[u16; 1 << 16]| {
            let row =
                |y: usize| u64::from(table[usize::from((board >> (16 * y)) as u16)]) << (16 * y);
            row(0) | row(1) | row(2) | row(3)
        };
        let turned = transpose(board);
        [
            rows(board, &self.rows.left),
            rows(board, &self.rows.right),
            transpose(rows(turned, &self.columns.left)),
            transpose(rows(turned, &self.columns.right)),
        ]
    }

    #[inline(always)]
    fn empty_cells(&self, board: u64) -> u64 {
        cells_with(board, 0) & self.cells
    }

    #[inline(always)]
    fn with_tile(&self, board: u64, bit: u32, exponent: u8) -> u64 {
        board | u64::from(exponent) << bit
    }

    #[inline(always)]
    fn key(&self, board: u64) -> u64 {
        board
    }
}

/// A mask of some cells, which are numbered in row order on 4×4.
pub const fn cells(numbers: &[u32]) -> u64 {
    match numbers {
        [] => 0,
        [first, rest @ ..] => 15 << (4 * *first) | cells(rest),
    }
}

/// Packs a board, first lowering its largest tiles into exponents that no tile has until none is above
/// `highest`. Equal tiles stay equal and unequal ones unequal, so the same moves are legal. `None` if
/// too few exponents are unused.
pub fn pack(board: &Board, highest: u8) -> Option<u64> {
    let mut cells = board.cells().to_vec();
    while let Some(&top) = cells.iter().max().filter(|&&top| top > highest) {
        // Narrowing a wide gap among the large tiles changes least: it brings no merge within reach.
        let is_gap = |exponent: &u8| !cells.contains(exponent);
        let wide_gap = (2..top)
            .rev()
            .find(|exponent| is_gap(exponent) && is_gap(&(exponent - 1)));
        let gap = wide_gap
            .filter(|&gap| gap > 8)
            .or_else(|| (1..top).rev().find(is_gap))?;
        cells
            .iter_mut()
            .for_each(|cell| *cell -= u8::from(*cell > gap));
    }
    let columns = board.columns();
    let placed = |(cell, &exponent): (usize, &u8)| {
        u64::from(exponent) << (cell / columns * 16 + cell % columns * 4)
    };
    Some(cells.iter().enumerate().map(placed).sum())
}
