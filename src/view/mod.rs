//! Shows the game. Reads it, and never writes it.

pub mod board;
mod confetti;
pub mod header;
mod hint_arrow;
pub mod idle;
pub mod layout;
pub mod motion;
pub mod style;
pub mod theme;
pub mod tile_face;
pub mod tiles;

use bevy::prelude::*;

pub fn plugin(app: &mut App) {
    app.add_systems(Startup, spawn_camera).add_plugins((
        layout::plugin,
        style::plugin,
        header::plugin,
        board::plugin,
        tiles::plugin,
        tile_face::plugin,
        motion::plugin,
        confetti::plugin,
        hint_arrow::plugin,
        idle::plugin,
    ));
}

fn spawn_camera(mut commands: Commands) {
    // The UI shader smooths its own edges.
    commands.spawn((Camera2d, Msaa::Off));
}
