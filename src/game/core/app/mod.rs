//! How the app runs: which parts of Bevy it uses, the order of a frame, intents, and sleeping.

#[cfg(not(target_arch = "wasm32"))]
mod desktop;
mod engine_plugins;
mod idle;
mod intent;
mod schedule;

use bevy::prelude::*;

#[cfg(not(target_arch = "wasm32"))]
pub use desktop::{bevy_plugins, sleep::waker};
pub use {
    engine_plugins::headless_plugins,
    idle::{Awake, FIRST_WHOLE_FRAME},
    intent::{Action, Intent},
    schedule::{AfterIntent, FrameSystems, IntentSystems},
};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((schedule::plugin, idle::plugin));
    #[cfg(not(target_arch = "wasm32"))]
    app.add_plugins(desktop::sleep::plugin);
}
