//! How the app runs: which parts of Bevy it uses, the order of a frame, intents, and sleeping.

mod drawing;
mod engine_plugins;
mod idle;
mod intent;
mod schedule;

use bevy::prelude::*;

pub use engine_plugins::{bevy_plugins, headless_plugins};
pub use {
    drawing::IsFrameWhole,
    idle::{Awake, FIRST_WHOLE_FRAME, waker},
    intent::{Action, Intent},
    schedule::{AfterIntent, FrameSystems, IntentSystems},
};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((schedule::plugin, idle::plugin));
}
