//! What every feature needs: the order of a frame, intents, screens, and what the platform provides.

pub mod bevy_plugins;
pub mod drawing;
mod fonts;
mod idle;
mod intent;
mod navigation;
mod notice;
mod schedule;
mod services;
mod transfer;

use bevy::prelude::*;

pub use {
    fonts::{Face, Fallbacks, Fonts, Typeface},
    idle::{Awake, waker},
    intent::Intent,
    navigation::{Mode, Navigate, Opened, RulesForm, Screen, Screens, Source, is_closed},
    notice::Notice,
    schedule::{AfterIntent, FrameSystems, IntentSystems},
    services::{Abilities, Seeds, Site, Translator, WallClock},
    transfer::{FileKind, Transfer},
};

pub fn plugin(app: &mut App) {
    app.add_plugins((
        schedule::plugin,
        idle::plugin,
        fonts::plugin,
        navigation::plugin,
        notice::plugin,
    ));
}
