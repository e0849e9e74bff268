//! How the game in play compares with the player's others: its split times, and its rank at the end.

mod ending;
mod splits;

use bevy::prelude::*;

pub use {
    ending::{Ending, ToggleResult},
    splits::SplitClock,
};

pub fn plugin(app: &mut App) {
    app.add_plugins((splits::plugin, ending::plugin));
}
