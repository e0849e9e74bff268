//! The only code that changes the game in play.
//!
//! A turn is three steps, each with a file: `resolve` slides and merges the tiles, `spawn` adds the new
//! tile, and `game_over` checks whether any move is left. The turn then writes a [`BoardChange`], which is
//! all that the rest of the game needs to know. No step waits for an animation.

mod board_change;
mod current;
mod game_over;
mod new_game;
mod resolve;
mod spawn;
mod undo;
mod win;

use bevy::prelude::*;

pub use {
    board_change::{BoardChange, Milestone, ShownBoard},
    current::{CurrentGame, ReplaceGame},
    game_over::GameState,
    new_game::{GameStarted, NewGame, Seeds},
    resolve::{Move, Slid},
    undo::{Redo, Undo},
    win::{Celebration, KeepGoing, Landed},
};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        new_game::plugin,
        current::plugin,
        board_change::plugin,
        resolve::plugin,
        spawn::plugin,
        undo::plugin,
        win::plugin,
        game_over::plugin,
    ));
}
