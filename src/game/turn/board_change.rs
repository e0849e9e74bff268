//! What a turn tells the rest of the game. Tweens, sounds and speech all follow from these.

use bevy::prelude::*;

use crate::rules::{Board, Direction, Turn};

pub fn plugin(app: &mut App) {
    app.add_message::<BoardChange>().add_message::<Milestone>();
}

/// What happened to the board on show, which is the game in play or one that is studied.
#[derive(Message, Clone, Copy, Debug)]
pub enum BoardChange {
    Played(Turn),
    /// The tiles have slid, and the player is to place the new one. Its exponent is 0 meanwhile.
    Slid(Turn),
    Undone(Turn),
    Blocked(Direction),
    /// The board was replaced by that of another game.
    Replaced(Board),
    /// The board jumped to another moment of the same game.
    Jumped(Board),
}

impl BoardChange {
    /// The new board, unless nothing moved.
    pub fn board(&self) -> Option<Board> {
        match *self {
            Self::Played(turn) | Self::Slid(turn) => Some(turn.after()),
            Self::Undone(turn) => Some(turn.before),
            Self::Replaced(board) | Self::Jumped(board) => Some(board),
            Self::Blocked(_) => None,
        }
    }
}

/// Sent once, for the move that brought it about.
#[derive(Message, Clone, Copy, Debug, PartialEq, Eq)]
pub enum Milestone {
    /// The goal, or a new tile above it.
    Made(u64),
    GameOver,
}
