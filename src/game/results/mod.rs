//! How the game in play compares with the player's others: its split times, and its rank at the end.

pub mod ending;
pub mod splits;

use bevy::prelude::*;

pub fn plugin(app: &mut App) {
    app.add_plugins((splits::plugin, ending::plugin));
}
