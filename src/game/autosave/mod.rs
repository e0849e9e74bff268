//! Saves every change, and never hides that it could not.

mod quitting;
mod shared;
mod status;
mod writing;

use bevy::prelude::*;

pub use {
    quitting::Quit,
    status::{KnownBests, SaveStatus},
    writing::Autosave,
};

pub fn plugin(app: &mut App) {
    app.add_plugins((status::plugin, writing::plugin, quitting::plugin));
}
