//! Boards of any size and with any tiles, moved by the plain rules.

use super::field::Field;
use crate::rules::{Board, Direction};

/// Above any sum of the penalties below, so that the worst board still beats a lost one.
const ALIVE: f32 = 16_000_000.0;
/// For each unit of weight that goes against a line's slope.
const DISORDER: f32 = 4.0;
/// For each unit of weight on the board. Merging two tiles sheds some.
const LOAD: f32 = 1.0;
const TILE: f32 = 24.0;
const READY_PAIR: f32 = 40.0;

pub struct Wide {
    size: usize,
}

impl Wide {
    pub fn new(board: &Board) -> Self {
        Self { size: board.size() }
    }

    fn line_penalty(&self, line: impl Iterator<Item = u8>) -> f32 {
        let weight = |exponent: u8| u32::from(exponent).pow(3) as f32;
        let (mut rise, mut fall, mut penalty) = (0.0, 0.0, 0.0);
        let (mut neighbour, mut last_tile) = (None, 0);
        for exponent in line {
            let step = neighbour.map_or(0.0, |last| weight(exponent) - weight(last));
            rise += step.max(0.0);
            fall -= step.min(0.0);
            neighbour = Some(exponent);
            if exponent != 0 {
                let pair = f32::from(std::mem::replace(&mut last_tile, exponent) == exponent);
                penalty += TILE + LOAD * weight(exponent) - READY_PAIR * pair;
            }
        }
        penalty + DISORDER * f32::min(rise, fall)
    }
}

impl Field for Wide {
    type State = Board;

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
        let row = |y: usize| self.line_penalty(cells[y * size..][..size].iter().copied());
        let column = |x: usize| self.line_penalty(cells[x..].iter().copied().step_by(size));
        (ALIVE - (0..size).map(|line| row(line) + column(line)).sum::<f32>()).max(1.0)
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
