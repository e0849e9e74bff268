//! The desktop window.

mod startup;

use bevy::{
    log::{Level, LogPlugin},
    prelude::*,
    window::WindowResizeConstraints,
};

use crate::{
    app::{GamePlugin, engine_plugins},
    rules::Setup,
    words,
};

/// Runs until the window closes.
pub fn open_window(setup: Option<Setup>) -> Result<(), String> {
    startup::prepare();
    let window = Window {
        title: words::WINDOW_TITLE.into(),
        name: Some(env!("CARGO_PKG_NAME").into()),
        resolution: (480, 720).into(),
        resize_constraints: WindowResizeConstraints {
            min_width: 320.0,
            min_height: 320.0,
            ..default()
        },
        ..default()
    };
    let log = LogPlugin {
        level: Level::ERROR,
        filter: "wgpu=off".into(),
        ..default()
    };
    let exit = App::new()
        .add_plugins((log, bevy::app::TerminalCtrlCHandlerPlugin))
        .add_plugins((engine_plugins(window), GamePlugin { setup }))
        .run();
    match exit {
        // Bevy's own status for a GPU error. Ctrl+C has another.
        exit if exit == AppExit::error() => Err(words::GPU_FAILED.into()),
        _ => Ok(()),
    }
}
