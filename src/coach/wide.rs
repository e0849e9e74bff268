//! Boards of any size and with any tiles, moved by the plain rules.

use std::sync::LazyLock;

use super::model::Model;
use crate::rules::{Board, Direction};

/// Flaws that weigh this much halve a board's value. It is far more than they do, so that any risk
/// of losing outweighs them.
const HALVING_WEIGHT: f32 = 50_000.0;
pub const FLAWS: usize = 4;

/// One for each of the measures of [`flaws`].
pub type Weights = [f32; FLAWS];

static TUNED: LazyLock<Weights> = LazyLock::new(|| {
    serde_json::from_str(include_str!("../../assets/coach/wide.weights"))
        .expect("the tuner's output")
});

pub struct Wide {
    size: usize,
    weights: Weights,
}

impl Wide {
    pub fn new(board: &Board) -> Self {
        Self::with_weights(board, *TUNED)
    }

    pub fn with_weights(board: &Board, weights: Weights) -> Self {
        let size = board.size();
        Self { size, weights }
    }
}

/// What makes a row or a column hard to play on: tiles that cannot merge with the one before, the
/// load of all tiles, steps against the line's slope, and all steps. A tile's height is the cube of
/// its exponent.
#[inline(always)]
fn flaws(line: impl Iterator<Item = u8>) -> [i32; FLAWS] {
    let (mut unpaired, mut load, mut rise, mut fall) = (0, 0, 0, 0);
    let (mut neighbour, mut last_tile) = (None, 0);
    for exponent in line {
        let height = i32::from(exponent).pow(3);
        let step = height - neighbour.replace(height).unwrap_or(height);
        rise += step.max(0);
        fall -= step.min(0);
        load += height;
        if exponent != 0 {
            unpaired += i32::from(std::mem::replace(&mut last_tile, exponent) != exponent);
        }
    }
    [unpaired, load, rise.min(fall), rise + fall]
}

impl Model for Wide {
    type State = Board;
    const IS_FAST: bool = false;

    fn size(&self) -> usize {
        self.size
    }

    #[inline(always)]
    fn exponent(&self, board: Board, x: usize, y: usize) -> u8 {
        board.cells()[y * self.size + x]
    }

    fn slides(&self, board: Board) -> [Board; 4] {
        Direction::ALL.map(|direction| board.slide(direction).map_or(board, |slide| slide.board))
    }

    fn empty_cells(&self, board: Board) -> u64 {
        board.empty_cells()
    }

    fn with_tile(&self, mut board: Board, bit: u32, exponent: u8) -> Board {
        board.set(bit as usize, exponent);
        board
    }

    fn value(&self, board: Board) -> f32 {
        let (cells, size) = (board.cells(), self.size);
        let mut sums = [0; FLAWS];
        for line in 0..size {
            let row = flaws(cells[line * size..][..size].iter().copied());
            let column = flaws(cells[line..].iter().copied().step_by(size));
            sums = std::array::from_fn(|flaw| sums[flaw] + row[flaw] + column[flaw]);
        }
        let weighed = sums
            .iter()
            .zip(self.weights)
            .map(|(&sum, weight)| sum as f32 * weight);
        HALVING_WEIGHT / (HALVING_WEIGHT + weighed.sum::<f32>())
    }

    fn key(&self, board: Board) -> u64 {
        let mix = |key: u64, &cell: &u8| {
            (key ^ u64::from(cell))
                .wrapping_mul(0x9e37_79b9_7f4a_7c15)
                .rotate_left(23)
        };
        board.cells().iter().fold(1, mix)
    }

    fn cost(&self) -> u64 {
        (self.size * self.size) as u64
    }
}
