//! One moment of a game: all that the next move depends on.

use super::{
    board::{Board, Slide},
    direction::Direction,
    setup::Setup,
    spawn::{GivenTiles, NewTile, Spawner},
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Position {
    pub board: Board,
    pub score: u64,
    pub(super) spawner: Spawner,
}

/// All that happened in one move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Turn {
    pub before: Board,
    pub slide: Slide,
    pub new_tile: NewTile,
}

/// The way that one tile went in a move.
#[derive(Clone, Copy, Debug)]
pub struct Journey {
    pub from: usize,
    pub to: usize,
    /// The tile's exponent when it set out.
    pub exponent: u8,
    pub merged: bool,
}

impl Turn {
    pub fn journeys(&self) -> impl Iterator<Item = Journey> + '_ {
        self.before.tiles().map(|(from, exponent)| {
            let to = usize::from(self.slide.destinations[from]);
            Journey {
                from,
                to,
                exponent,
                merged: self.slide.board.cells()[to] != exponent,
            }
        })
    }

    /// The exponents of the tiles that merges made.
    pub fn merges(&self) -> Vec<u8> {
        let mut merged: Vec<Journey> = self.journeys().filter(|way| way.merged).collect();
        merged.sort_by_key(|way| way.to);
        merged.dedup_by_key(|way| way.to);
        merged.iter().map(|way| way.exponent + 1).collect()
    }

    pub fn after(&self) -> Board {
        self.slide.board.with(self.new_tile)
    }
}

impl Position {
    pub fn opening(setup: &Setup, given: GivenTiles) -> Self {
        let mut position = Self {
            board: (setup.board).unwrap_or_else(|| Board::empty(setup.rules.size)),
            score: 0,
            spawner: Spawner::new(setup.seed, setup.rules.fours, given),
        };
        if setup.board.is_none() {
            for _ in 0..setup.rules.opening_tiles {
                position.spawn();
            }
        }
        position
    }

    /// The first half of a move. A blocked one changes nothing.
    pub fn slide(&mut self, direction: Direction) -> Option<Slide> {
        let slide = self.board.slide(direction)?;
        self.board = slide.board;
        self.score += slide.points;
        Some(slide)
    }

    /// The second half of a move. A slide always leaves room for it.
    pub fn spawn(&mut self) -> Option<NewTile> {
        self.spawner.spawn(&mut self.board)
    }

    /// Plays both halves of a move: the slide, and the new tile.
    pub fn play(&mut self, direction: Direction) -> Option<Turn> {
        Some(Turn {
            before: self.board,
            slide: self.slide(direction)?,
            new_tile: self.spawn()?,
        })
    }
}
