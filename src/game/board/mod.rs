//! Shows the board and its scores. It reads the game, and never changes it.

mod confetti;
mod frame;
mod header;
mod marks;
mod pose;
mod scoreboard;
mod tile_face;
mod tile_tweens;

use bevy::prelude::*;

pub use {frame::ShownBoard, scoreboard::Scoreboard};
#[cfg(test)]
pub use {
    marks::BoardMarks,
    pose::{Pose, Tile},
};

pub fn plugin(app: &mut App) {
    app.add_plugins((
        frame::plugin,
        tile_tweens::plugin,
        tile_face::plugin,
        scoreboard::plugin,
        header::plugin,
        confetti::plugin,
        marks::plugin,
    ));
}
