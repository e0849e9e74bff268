//! Boards of any size and with any tiles: a word for each row, and a byte for each cell.

use std::sync::LazyLock;

use super::{
    lines::{FLAWS, Lines},
    model::Model,
};
use crate::rules::{Board, line::LONGEST};

/// Flaws that weigh this much halve a board's value. It is far more than they do, so that any risk
/// of losing outweighs them.
const HALVING_WEIGHT: f32 = 50_000.0;

/// In the order in which [`Wide::with_weights`] names them.
pub type Weights = [f32; 7];
pub type Rows = [u64; LONGEST];

static TUNED: LazyLock<Weights> = LazyLock::new(|| {
    serde_json::from_str(include_str!("../../assets/coach/wide.weights"))
        .expect("the tuner's output")
});

pub fn rows(board: &Board) -> Rows {
    let mut rows = [0; LONGEST];
    for (row, cells) in rows.iter_mut().zip(board.cells().chunks(board.size())) {
        *row = (cells.iter().rev()).fold(0, |row, &cell| row << 8 | u64::from(cell));
    }
    rows
}

/// Swaps the corners of each block of 2×2 cells, then of 4×4, and then of the whole.
#[inline(always)]
fn transpose(mut rows: Rows) -> Rows {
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

/// Wants the large tiles in a snake along one wall, which is the one that they lean to already.
pub struct Wide {
    size: usize,
    lines: Lines,
    /// What each flaw weighs in each row, and in each column.
    weights: [[[f32; FLAWS]; LONGEST]; 2],
}

impl Wide {
    pub fn new(board: &Board) -> Self {
        Self::with_weights(board, *TUNED)
    }

    pub fn with_weights(board: &Board, weights: Weights) -> Self {
        let [
            unpaired,
            load,
            distance,
            steps,
            bends,
            against_snake,
            uphill,
        ] = weights;
        let (size, leans) = (board.size(), leans(board));
        // Lines along the wall are rows if this is 0, and columns if it is 1.
        let along = usize::from(leans[1].abs() > leans[0].abs());
        let [wall_is_last, corner_is_last] = [leans[along] > 0.0, leans[1 - along] > 0.0];
        let sloping = |weight: f32, falls: bool| match falls {
            true => [steps + weight, steps],
            false => [steps, steps + weight],
        };

        let [rise, fall] = sloping(uphill, !wall_is_last);
        let mut weights = [[[unpaired, load, 0.0, rise, fall]; LONGEST]; 2];
        for (line, weights) in weights[along][..size].iter_mut().enumerate() {
            let from_wall = if wall_is_last { size - 1 - line } else { line };
            let [rise, fall] = sloping(against_snake, (from_wall % 2 == 1) == corner_is_last);
            *weights = [
                unpaired,
                load + distance * from_wall as f32,
                bends,
                rise,
                fall,
            ];
        }
        let lines = Lines::new(size);
        Self {
            size,
            lines,
            weights,
        }
    }
}

/// How far the tiles' mass lies below the middle, and to the right of it.
fn leans(board: &Board) -> [f32; 2] {
    let (size, mut leans) = (board.size(), [0.0; 2]);
    for (cell, value) in board.values().enumerate() {
        for (lean, along) in leans.iter_mut().zip([cell / size, cell % size]) {
            *lean += value as f32 * (2.0 * along as f32 + 1.0 - size as f32);
        }
    }
    leans
}

impl Model for Wide {
    type State = Rows;
    const IS_FAST: bool = false;

    fn size(&self) -> usize {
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
        for line in 0..self.size.min(LONGEST) {
            [left[line], right[line]] = self.lines.get(rows[line]).slid;
            [up[line], down[line]] = self.lines.get(columns[line]).slid;
        }
        [left, right, transpose(up), transpose(down)]
    }

    fn empty_cells(&self, rows: Rows) -> u64 {
        let mut empty = 0;
        for (y, row) in rows[..self.size].iter().enumerate() {
            for (x, &cell) in row.to_le_bytes()[..self.size].iter().enumerate() {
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

    #[inline(always)]
    fn value(&self, rows: Rows) -> f32 {
        let mut sums = [0.0; FLAWS];
        for (lines, weights) in [rows, transpose(rows)].iter().zip(&self.weights) {
            for (&line, weights) in lines.iter().zip(weights).take(self.size) {
                let flaws = self.lines.get(line).flaws;
                sums = std::array::from_fn(|flaw| sums[flaw] + flaws[flaw] * weights[flaw]);
            }
        }
        HALVING_WEIGHT / (HALVING_WEIGHT + sums.iter().sum::<f32>())
    }

    fn key(&self, rows: Rows) -> u64 {
        let mix = |key: u64, row: &u64| {
            (key ^ row)
                .wrapping_mul(0x9e37_79b9_7f4a_7c15)
                .rotate_left(23)
        };
        rows[..self.size].iter().fold(1, mix)
    }

    fn cost(&self) -> u64 {
        self.size as u64 + 1
    }
}
