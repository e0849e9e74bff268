//! Shows the board and its scores. It reads the game, and never changes it.

mod confetti;
mod frame;
mod header;
mod hint_arrow;
mod pose;
mod scoreboard;
mod tile_face;
mod tile_tweens;

use bevy::prelude::*;

#[cfg(test)]
pub use pose::{Pose, Tile};
pub use {frame::ShownBoard, scoreboard::Scoreboard};

pub fn plugin(app: &mut App) {
    app.add_plugins((
        frame::plugin,
        tile_tweens::plugin,
        tile_face::plugin,
        scoreboard::plugin,
        header::plugin,
        confetti::plugin,
        hint_arrow::plugin,
    ));
}
