//! The events with which a player tries moves on a borrowed board, and the keys that send them.

use crate::game::prelude::*;

/// A step on a board that is studied. Each study screen observes it while that screen is on top.
#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub enum Try {
    Move(Direction),
    /// A move of the certain win that the coach is showing. Any other step stops the showing.
    Shown(Direction),
    Undo,
    Redo,
}

/// Plays the certain win of this tile from this board.
#[derive(Event, Clone, Debug, PartialEq)]
pub struct ShowWin(pub Question, pub u8);

impl Try {
    /// What a signal asks for on a board whose moves are being tried. The key for a hint plays the `best` move.
    pub fn of(signal: &Signal, best: Option<Direction>) -> Option<Intent> {
        Some(Intent::from(match signal {
            Signal::Command(KeyCommand::Undo) => Self::Undo,
            Signal::Command(KeyCommand::Redo) => Self::Redo,
            Signal::Command(KeyCommand::Hint) => Self::Move(best?),
            _ => Self::Move(signal.direction()?),
        }))
    }
}
