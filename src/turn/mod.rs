//! The only code that changes the current game.

mod game_over;
mod resolve;
mod session;
mod spawn;
mod undo;

use bevy::prelude::*;

pub use game_over::{Celebration, GameState, Milestone};
pub use session::Session;

use crate::rules::{Board, Direction, Slide, Turn};

pub fn plugin(app: &mut App) {
    app.add_message::<Slid>()
        .add_message::<BoardChange>()
        .add_plugins((
            session::plugin,
            resolve::plugin,
            spawn::plugin,
            undo::plugin,
            game_over::plugin,
        ));
}

/// The tiles have slid, and the move still lacks its new tile.
#[derive(Message)]
struct Slid {
    before: Board,
    slide: Slide,
}

/// What happened to the board on show. Tweens, sounds and announcements follow from this.
#[derive(Message, Clone, Copy, Debug)]
pub enum BoardChange {
    Played(Turn),
    Undone(Turn),
    Blocked(Direction),
    /// By the board of another game.
    Replaced(Board),
    /// To another moment of the same game.
    Jumped(Board),
}
