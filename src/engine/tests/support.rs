//! Boards for the tests of the engine and the coach.

use rand::RngExt;

use crate::rules::{Board, Direction, Size, samples::*};

/// Left makes 32768 in twelve moves, whatever spawns.
pub const CERTAIN: &str = "16384 8192 4096 2048/128 256 512 1024/64 32 16 0/2 4 8 8";

pub fn board_of(size: impl Into<Size>, exponent: impl Fn(usize, usize) -> u32) -> Board {
    let mut board = Board::empty(size.into());
    for cell in 0..board.cells().len() {
        let (y, x) = board.dimensions().row_and_column(cell);
        board.set(cell, exponent(x, y) as u8);
    }
    board
}

pub fn any_board(size: impl Into<Size>, highest: u32, random: &mut Random) -> Board {
    let cells: [u32; 64] = std::array::from_fn(|_| random.random_range(0..=highest));
    board_of(size, |x, y| cells[y * 8 + x])
}

/// One of the eight ways to turn and mirror a board, and what it makes of a move.
pub fn turned(board: &Board, symmetry: usize) -> (Board, impl Fn(Direction) -> Direction + use<>) {
    let [swaps, mirrors, flips] = [1, 2, 4].map(|bit| symmetry & bit != 0);
    let (rows, columns) = (board.size(), board.columns());
    let size = if swaps {
        Size::new(columns, rows).unwrap()
    } else {
        board.dimensions()
    };
    let exponent = |x: usize, y: usize| {
        let (x, y) = (
            if mirrors { size.columns() - 1 - x } else { x },
            if flips { size.rows() - 1 - y } else { y },
        );
        u32::from(
            board.cells()[if swaps {
                x * columns + y
            } else {
                y * columns + x
            }],
        )
    };
    let way = move |way: Direction| {
        let index = way as usize ^ if swaps { 2 } else { 0 };
        Direction::ALL[index ^ usize::from(if index < 2 { mirrors } else { flips })]
    };
    (board_of(size, exponent), way)
}
