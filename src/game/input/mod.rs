//! Devices queue raw [`Input`], and the router turns each into intents, by the mode.

mod bindings;
mod gamepad;
mod gestures;
mod raw;
mod router;
mod signal;
mod strokes;
mod window;

use bevy::prelude::*;

#[cfg(target_arch = "wasm32")]
pub use raw::{Chord, KeyInput, KeyKind, Phase, PointerInput};
pub use raw::{Input, InputQueue};

pub fn plugin(app: &mut App) {
    app.init_resource::<InputQueue>().add_plugins((
        window::plugin,
        gamepad::plugin,
        gestures::plugin,
        router::plugin,
    ));
}
