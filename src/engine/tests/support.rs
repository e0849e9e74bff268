//! Boards for the tests of the engine and the engine.

use rand::RngExt;

use crate::rules::{Board, Direction, samples::*};

pub fn board_of(size: usize, exponent: impl Fn(usize, usize) -> u32) -> Board {
    let value = |x, y| ((1u64 << exponent(x, y)) & !1).to_string();
    let row = |y| (0..size).map(|x| value(x, y)).collect::<Vec<_>>().join(" ");
    board(&(0..size).map(row).collect::<Vec<_>>().join("/"))
}

pub fn any_board(size: usize, highest: u32, random: &mut Random) -> Board {
    let cells: [u32; 64] = std::array::from_fn(|_| random.random_range(0..=highest));
    board_of(size, |x, y| cells[y * 8 + x])
}

/// One of the eight ways to turn and mirror a board, and what it makes of a move.
pub fn turned(board: &Board, symmetry: usize) -> (Board, impl Fn(Direction) -> Direction + use<>) {
    let (size, [swaps, mirrors, flips]) = (board.size(), [1, 2, 4].map(|bit| symmetry & bit != 0));
    let exponent = |x: usize, y: usize| {
        let (x, y) = (
            if mirrors { size - 1 - x } else { x },
            if flips { size - 1 - y } else { y },
        );
        u32::from(board.cells()[if swaps { x * size + y } else { y * size + x }])
    };
    let way = move |way: Direction| {
        let index = way as usize ^ if swaps { 2 } else { 0 };
        Direction::ALL[index ^ usize::from(if index < 2 { mirrors } else { flips })]
    };
    (board_of(size, exponent), way)
}
