//! Players for measuring the coach. They share nothing with the simulated players that it learnt from.

use rand::{RngExt, seq::IndexedRandom};
use twenty48::{
    internals::*,
    rules::{Board, Direction},
};

use crate::plain::{after_each_tile, legal_moves, slid};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Bot {
    Random,
    /// A bot that goes up if it can, or else left, right, down.
    FixedOrder,
    /// Wants each row and column to fall away from the top left, and does not look ahead.
    Novice,
    /// The same, and looks a move ahead. One move in a hundred is a slip of the finger.
    Club,
}

fn tidiness(board: &Board) -> f64 {
    let (rows, columns) = (board.rows(), board.columns());
    let (mut heights, mut total) = ([0.0; 64], 0.0);
    for (height, value) in heights.iter_mut().zip(board.values()) {
        *height = f64::from(value.max(1).ilog2()).powi(3);
    }
    for (y, x) in (0..rows).flat_map(|y| (0..columns).map(move |x| (y, x))) {
        let here = heights[y * columns + x];
        total += if here == 0.0 { 25.0 } else { 0.0 };
        if y + 1 < rows {
            total -= 2.0 * (heights[(y + 1) * columns + x] - here).max(0.0);
        }
        if x + 1 < columns {
            let rise = heights[y * columns + x + 1] - here;
            total -= if y == 0 {
                2.0 * rise.max(0.0)
            } else {
                0.3 * rise.abs()
            };
        }
        total -= here * (0.3 + 0.25 * y as f64);
    }
    total + 2.0 * heights[0]
}

/// The move among these that leaves the tidiest board after the next.
pub fn tidiest_ahead(board: &Board, moves: &[Direction]) -> Option<Direction> {
    let reply = |(board, chance): (Board, f64)| {
        let slides = Direction::ALL
            .into_iter()
            .filter_map(|way| board.slide(way));
        chance
            * slides
                .map(|slide| tidiness(&slide.board()))
                .fold(-2e4, f64::max)
    };
    best_by(board, moves, |after| {
        after_each_tile(after).into_iter().map(reply).sum()
    })
}

pub fn best_by(
    board: &Board,
    moves: &[Direction],
    value: impl Fn(&Board) -> f64,
) -> Option<Direction> {
    let valued = moves.iter().map(|&way| (value(&slid(board, way)), way));
    valued
        .max_by(|a, b| a.0.total_cmp(&b.0))
        .map(|(_, way)| way)
}

/// Plays to the end, or for at most `length` moves.
pub fn play(
    setup: Setup,
    length: usize,
    mut choose: impl FnMut(&Board, &mut Random) -> Option<Direction>,
) -> Game {
    let (mut game, mut random) = (Game::new(setup), random(!setup.seed));
    while game.moves().len() < length
        && let Some(direction) = choose(&game.board(), &mut random)
    {
        game.play(direction);
    }
    game
}

impl Bot {
    pub fn choose(self, board: &Board, random: &mut Random) -> Option<Direction> {
        let legal = legal_moves(board);
        match self {
            Self::Random => legal.choose(random).copied(),
            Self::FixedOrder => legal.first().copied(),
            Self::Novice => best_by(board, &legal, tidiness),
            Self::Club if random.random_ratio(1, 100) => legal.choose(random).copied(),
            Self::Club => tidiest_ahead(board, &legal),
        }
    }

    pub fn play(self, setup: Setup, length: usize) -> Game {
        play(setup, length, |board, random| self.choose(board, random))
    }
}
