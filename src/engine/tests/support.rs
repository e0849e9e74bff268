//! Boards for the tests of the engine and the coach.

use rand::RngExt;

use crate::rules::{Board, Direction, Size, samples::*};

/// Left makes 32768 in twelve moves, whatever spawns.
pub const CERTAIN: &str = "16384 8192 4096 2048/128 256 512 1024/64 32 16 0/2 4 8 8";

pub fn any_board(size: impl Into<Size>, highest: u32, random: &mut Random) -> Board {
    let cells: [u32; 64] = std::array::from_fn(|_| random.random_range(0..=highest));
    board_of(size, |x, y| cells[y * 8 + x])
}

pub fn with_new_tiles(slid: Board) -> impl Iterator<Item = [Board; 2]> {
    let empty = (0..slid.cells().len()).filter(move |&cell| slid.cells()[cell] == 0);
    empty.map(move |cell| [1, 2].map(|exponent| with_tile(&slid, cell, exponent)))
}

pub fn plainly_wins(board: Board, way: Direction, target: u8, moves: u8) -> bool {
    let goes_on = |next| {
        Direction::ALL
            .into_iter()
            .any(|way| plainly_wins(next, way, target, moves - 1))
    };
    board.slide(way).is_some_and(|slide| {
        slide.board().highest() >= target
            || moves > 1 && with_new_tiles(slide.board()).flatten().all(goes_on)
    })
}

/// One of the eight ways to turn and mirror a board, and what it makes of a move.
pub fn turned(board: &Board, symmetry: usize) -> (Board, impl Fn(Direction) -> Direction + use<>) {
    let [swaps, mirrors, flips] = [1, 2, 4].map(|bit| symmetry & bit != 0);
    let (rows, columns) = (board.rows(), board.columns());
    let size = if swaps {
        Size::new(columns, rows).unwrap()
    } else {
        board.size()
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
