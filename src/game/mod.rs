//! All of the game that needs Bevy, and none that needs a display. `platform` adds the rest.

// How a frame runs.
pub mod idle;
pub mod intent;
pub mod schedule;

// What the platform provides, and what every feature can use.
pub mod drawing;
pub mod engine;
pub mod fonts;
pub mod navigation;
pub mod notice;
pub mod services;
pub mod transfer;

// The game in play, and a module for each further feature.
pub mod advice;
pub mod autosave;
pub mod backups;
pub mod ending;
pub mod history;
pub mod race;
pub mod settings;
pub mod study;
pub mod turn;

// What is drawn.
pub mod board;
pub mod screens;
pub mod ui;

// The player's hands and ears.
pub mod accessibility;
pub mod input;
pub mod sound;

pub mod launch;

use bevy::prelude::*;

/// Needs the resources of [`launch::Launch::prepare`].
pub fn plugin(app: &mut App) {
    app.add_plugins((
        schedule::plugin,
        idle::plugin,
        fonts::plugin,
        navigation::plugin,
        notice::plugin,
    ))
    .add_plugins((
        turn::plugin,
        settings::plugin,
        autosave::plugin,
        backups::plugin,
        history::plugin,
        advice::plugin,
        study::plugin,
        race::plugin,
        ending::plugin,
    ))
    .add_plugins((ui::plugin, board::plugin, screens::plugin))
    .add_plugins((
        input::plugin,
        sound::plugin,
        accessibility::plugin,
        launch::plugin,
    ));
}

#[cfg(test)]
pub(crate) mod tests;
