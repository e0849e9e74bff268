//! A record whose moves have been read but not yet checked.
//!
//! Checking means playing them, which can take seconds. So it can be done a slice at a time.

use super::{error::RecordError, played::Record, times::MoveTimes};
use crate::rules::Direction;

pub const MOST_MOVES: usize = 10_000_000;

#[derive(Clone, Debug, PartialEq)]
pub struct Unplayed {
    /// The record as far as it has been played.
    record: Record,
    moves: Vec<Direction>,
    pub remark: Option<Remark>,
}

/// Why another program's game opens otherwise than its player remembers it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Remark {
    /// Some moves are missing from the file, so the game has only this many from its end.
    OnlyLastMoves(usize),
    /// That program counts half the points that we do.
    HalfScore,
}

impl Unplayed {
    /// `record` has no move yet.
    pub fn new(record: Record, moves: Vec<Direction>) -> Self {
        Self {
            record,
            moves,
            remark: None,
        }
    }

    pub fn with_times(mut self, times: MoveTimes) -> Self {
        self.record.times = times;
        self
    }

    /// Plays up to `count` more moves, and refuses one that is blocked. Gives the record once it is whole.
    pub fn play_some(&mut self, count: usize) -> Result<Option<&Record>, RecordError> {
        let game = &mut self.record.game;
        for &direction in self.moves[game.moves().len()..].iter().take(count) {
            if game.slide(direction).is_none() {
                let number = game.moves().len() + 1;
                return Err(RecordError::IllegalMove { number, direction });
            }
            game.spawn();
        }
        Ok((game.moves().len() == self.moves.len()).then_some(&self.record))
    }

    pub fn play_all(mut self) -> Result<Record, RecordError> {
        self.play_some(usize::MAX)?;
        Ok(self.record)
    }

    /// The share of the moves that have been checked, from 0 to 1.
    pub fn share_played(&self) -> f32 {
        self.record.game.moves().len() as f32 / self.moves.len().max(1) as f32
    }
}
