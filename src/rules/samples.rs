//! Seeded games for tests and benchmarks.

use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};

use super::{
    board::Board,
    direction::Direction,
    game::Game,
    setup::{Rules, Setup},
    size::Size,
    spawn::NewTile,
};

pub type Random = Xoshiro256PlusPlus;

/// Up leaves one cell, where no tile can merge. Left and right merge the 32s.
pub const TRAP: &str = "0 512 256 1024/2048 4 2 4/32 32 64 128/4096 8 16 8";

pub fn random(seed: u64) -> Random {
    Random::seed_from_u64(seed)
}

pub fn any_direction(random: &mut Random) -> Direction {
    Direction::ALL[random.random_range(0..4)]
}

pub fn board(text: &str) -> Board {
    text.parse().expect("a well-formed board")
}

pub fn size(text: &str) -> Size {
    text.parse().expect("a size of board")
}

pub fn seeded(size: impl Into<Size>, seed: u64) -> Setup {
    Setup::seeded(
        Rules {
            size: size.into(),
            ..Rules::default()
        },
        seed,
    )
}

pub fn typed(text: &str) -> Setup {
    Setup {
        board: Some(board(text)),
        ..seeded(board(text).size(), 1)
    }
}

/// A game of random moves, to this length or to its end.
pub fn random_game(setup: Setup, length: usize) -> Game {
    let (mut game, mut random) = (Game::new(setup), random(setup.seed));
    while game.moves().len() < length && !game.board().is_over() {
        game.play(any_direction(&mut random));
    }
    game
}

/// Left, down, right, up, again and again. On 8×8 this lasts for millions of moves.
pub fn long_game(length: usize) -> Game {
    use Direction::*;
    let mut game = Game::new(seeded(8, 1));
    for direction in [Left, Down, Right, Up].into_iter().cycle() {
        if game.moves().len() == length || game.board().is_over() {
            break;
        }
        game.play(direction);
    }
    assert_eq!(game.moves().len(), length);
    game
}

pub fn with_tile(board: &Board, cell: usize, exponent: u8) -> Board {
    board.with(NewTile { cell, exponent })
}

/// `exponent` is given the column and the row of each cell.
pub fn board_of(size: impl Into<Size>, exponent: impl Fn(usize, usize) -> u32) -> Board {
    let mut board = Board::empty(size.into());
    for cell in 0..board.cells().len() {
        let (y, x) = board.size().row_and_column(cell);
        board.set(cell, exponent(x, y) as u8);
    }
    board
}
