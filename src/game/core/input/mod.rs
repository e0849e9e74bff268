//! Turns keys, swipes and gamepads into intents, in three steps.
//!
//! 1. `window` and `gamepad` put each [`Input`] in a queue, in the order of arrival.
//! 2. `bindings` and `swipes` turn it into a [`Signal`], which no longer depends on the device.
//! 3. `play` turns the signal into an intent, such as a move.
//!
//! `router` takes each input through steps 2 and 3, and lets other plugins claim it on the way.

mod bindings;
mod gamepad;
mod play;
mod raw;
mod router;
mod signal;
mod swipes;
mod window;

use bevy::prelude::*;

pub use {
    bindings::KeyBindings,
    raw::{Chord, Input, InputQueue, KeyInput, KeyKind, Phase, PointerInput},
    router::{RouteInput, RouteSystems, Routing},
    signal::Signal,
    swipes::{Stroke, Strokes},
};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        window::plugin,
        gamepad::plugin,
        router::plugin,
        bindings::plugin,
        swipes::plugin,
        play::plugin,
    ));
}
