//! The only code that changes the game in play.

mod board_change;
mod current;
mod game_over;
mod resolve;
mod spawn;
mod stopwatch;
mod undo;
mod win;

use bevy::prelude::*;

pub use {
    board_change::{BoardChange, Milestone},
    current::{CurrentGame, Mark, ReplaceGame, ShowCurrentGame},
    game_over::GameState,
    resolve::Move,
    stopwatch::{Attention, Stopwatch},
    undo::{Redo, Undo},
    win::{Celebration, KeepGoing, Landed},
};

pub fn plugin(app: &mut App) {
    app.add_plugins((
        board_change::plugin,
        current::plugin,
        game_over::plugin,
        resolve::plugin,
        spawn::plugin,
        stopwatch::plugin,
        undo::plugin,
        win::plugin,
    ));
}
