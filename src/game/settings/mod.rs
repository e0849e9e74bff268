//! The player's choices, and changing them.

mod choices;
mod keys;

use bevy::prelude::*;

pub use {
    choices::{ActiveSettings, ChangeSetting, SystemPreferences},
    keys::{ChangeKeys, Keyboard},
};

pub fn plugin(app: &mut App) {
    app.add_plugins((choices::plugin, keys::plugin));
}
