//! Players for measuring the coach. They share nothing with the simulated players that it learnt from.

use rand::{RngExt, seq::IndexedRandom};
use twenty48::{
    internals::*,
    rules::{Board, Direction, Direction::*},
};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Bot {
    Random,
    /// Up if it can, or else left, right, down.
    FixedOrder,
    /// Wants each row and column to fall away from the top left, and does not look ahead.
    Novice,
    /// The same, and looks a move ahead. One move in a hundred is a slip of the finger.
    Club,
}

pub fn legal_moves(board: &Board) -> Vec<Direction> {
    let moves = [Up, Left, Right, Down].into_iter();
    moves.filter(|&way| board.slide(way).is_some()).collect()
}

pub fn highest(board: &Board) -> u64 {
    board.values().max().unwrap()
}

pub fn is_cornered(board: &Board) -> bool {
    let (columns, tiles) = (board.columns(), Vec::from_iter(board.values()));
    let corners = [0, columns - 1, tiles.len() - columns, tiles.len() - 1];
    corners.iter().any(|&cell| tiles[cell] == highest(board))
}

/// Each board that a new tile can make, with its chance.
pub fn after_each_tile(slid: &Board) -> Vec<(Board, f64)> {
    let empty = Vec::from_iter((0..).zip(slid.values()).filter(|&(_, value)| value == 0));
    let share = 1.0 / empty.len() as f64;
    let both = |&(cell, _): &(usize, u64)| {
        [(1, 0.9), (2, 0.1)].map(|(tile, chance)| (with_tile(slid, cell, tile), chance * share))
    };
    empty.iter().flat_map(both).collect()
}

fn tidiness(board: &Board) -> f64 {
    let (rows, columns) = (board.size(), board.columns());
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

impl Bot {
    pub fn choose(self, board: &Board, random: &mut Random) -> Option<Direction> {
        let legal = legal_moves(board);
        let best_by = |value: &dyn Fn(&Board) -> f64| {
            let valued =
                (legal.iter()).map(|&way| (value(&board.slide(way).unwrap().board()), way));
            valued
                .max_by(|a, b| a.0.total_cmp(&b.0))
                .map(|(_, way)| way)
        };
        let looking_ahead = |slid: &Board| {
            let reply = |(board, chance): (Board, f64)| {
                let slides = Direction::ALL
                    .into_iter()
                    .filter_map(|way| board.slide(way));
                chance
                    * slides
                        .map(|slide| tidiness(&slide.board()))
                        .fold(-2e4, f64::max)
            };
            after_each_tile(slid).into_iter().map(reply).sum()
        };
        match self {
            Self::Random => legal.choose(random).copied(),
            Self::FixedOrder => legal.first().copied(),
            Self::Novice => best_by(&tidiness),
            Self::Club if random.random_ratio(1, 100) => legal.choose(random).copied(),
            Self::Club => best_by(&looking_ahead),
        }
    }

    pub fn play(self, size: impl Into<Size>, seed: u64, length: usize) -> Game {
        let (mut game, mut random) = (Game::new(seeded(size, seed)), random(!seed));
        while game.moves().len() < length
            && let Some(direction) = self.choose(&game.board(), &mut random)
        {
            game.play(direction);
        }
        game
    }
}
