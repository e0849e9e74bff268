//! Each device only turns its messages into actions.

mod bindings;
mod gamepad;
mod keyboard;
pub mod keymap;
mod pointer;

use bevy::prelude::*;

pub fn plugin(app: &mut App) {
    app.add_plugins((
        keyboard::plugin,
        bindings::plugin,
        pointer::plugin,
        gamepad::plugin,
    ));
}
