//! Shows the board. It reads each [`BoardChange`](super::BoardChange), and never changes the game.
//!
//! Each tile is an entity with two components. [`Tile`] is where the rules have it, and changes at once.
//! [`Pose`] is where it is drawn, and follows by a tween. `tile_tweens` starts the tweens, and `tile_face`
//! turns each pose into a node.

mod frame;
mod pose;
mod tile_face;
mod tile_tweens;

use bevy::prelude::*;

pub use pose::{Pose, Tile};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((frame::plugin, tile_tweens::plugin, tile_face::plugin));
}
