//! What stands above the board during a game: the scores, the buttons, and the status line.

mod buttons;
mod scores;
mod status_line;
#[cfg(test)]
mod tests;

use crate::game::prelude::*;

pub use buttons::{menu_button, new_game_button, undo_button};

pub fn plugin(app: &mut App) {
    app.add_plugins((buttons::plugin, scores::plugin, status_line::plugin));
}
