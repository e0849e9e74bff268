//! The messages that a turn writes for the rest of the game. Tweens, sounds and speech all follow from them.

use bevy::prelude::*;

use crate::{
    game::core::app::FrameSystems,
    rules::{Board, Direction, Size, Turn},
};

pub fn plugin(app: &mut App) {
    app.add_message::<BoardChange>()
        .add_message::<Milestone>()
        .insert_resource(ShownBoard(Board::empty(Size::FOUR_BY_FOUR)))
        .add_systems(Update, follow_changes.before(FrameSystems::Measure));
}

/// What happened to the board on show, which is that of the game in play unless a feature has borrowed it.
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

/// A high point of a game. It is written once, for the move that brought it about.
#[derive(Message, Clone, Copy, Debug, PartialEq, Eq)]
pub enum Milestone {
    /// The player has made this tile, which is the goal or a new largest tile above it.
    Made(u64),
    GameOver,
}

/// The board that the tiles show, or are on their way to.
#[derive(Resource, Deref)]
pub struct ShownBoard(Board);

fn follow_changes(mut changes: MessageReader<BoardChange>, mut shown: ResMut<ShownBoard>) {
    if let Some(board) = changes.read().filter_map(BoardChange::board).last() {
        shown.0 = board;
    }
}
