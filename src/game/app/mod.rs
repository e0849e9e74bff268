//! What every feature needs: the order of a frame, intents, screens, and what the platform provides.

pub mod bevy_plugins;
pub mod drawing;
pub mod fonts;
pub mod idle;
pub mod intent;
pub mod navigation;
pub mod notice;
pub mod schedule;
pub mod services;
pub mod transfer;

use bevy::prelude::*;

pub fn plugin(app: &mut App) {
    app.add_plugins((
        schedule::plugin,
        idle::plugin,
        fonts::plugin,
        navigation::plugin,
        notice::plugin,
    ));
}
