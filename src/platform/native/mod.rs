//! The desktop window.

#[cfg(any(feature = "sound", not(target_os = "linux")))]
mod audio;
pub mod coach_link;
mod errands;
#[cfg(any(feature = "gamepad", not(target_os = "linux")))]
mod gamepads;
pub mod screen_reader;
mod startup;
mod system_look;
mod window;

use bevy::{
    app::{TerminalCtrlCHandlerPlugin, ctrlc},
    log::{Level, LogPlugin},
    prelude::*,
};

use crate::{
    action::{Action, ActionQueue},
    app::{GamePlugin, engine_plugins},
    games::Site,
    platform::files::FileStore,
    record::Record,
    rules::Setup,
    view::idle::Waker,
    words,
};

/// Runs until the window closes.
pub fn open_window(
    setup: Option<Setup>,
    shared: Option<Record>,
    store: FileStore,
) -> Result<(), String> {
    startup::prepare();
    let exports = errands::ExportFolder::downloads_or_within(store.folder());
    let game = GamePlugin::new(store, setup.map(Record::new));
    let log = LogPlugin {
        level: Level::ERROR,
        filter: "wgpu=off".into(),
        ..default()
    };
    let mut app = App::new();
    app.insert_resource(exports)
        .insert_resource(Site(std::env::var("TWENTY48_SITE").ok()))
        .add_plugins(log)
        .add_systems(Startup, close_on_ctrl_c)
        .add_systems(Update, TerminalCtrlCHandlerPlugin::exit_on_flag)
        .add_plugins(engine_plugins(window::as_remembered(&game.settings)))
        .add_plugins((
            game,
            errands::plugin,
            window::plugin,
            system_look::plugin,
            screen_reader::plugin,
        ));
    #[cfg(any(feature = "sound", not(target_os = "linux")))]
    app.add_plugins(audio::plugin);
    #[cfg(any(feature = "gamepad", not(target_os = "linux")))]
    app.add_plugins(gamepads::plugin);
    let shared = shared.map(|record| Action::Receive(record.to_code().into_bytes()));
    app.world_mut().resource_mut::<ActionQueue>().extend(shared);
    match app.run() {
        // Bevy's own status for a GPU error. Ctrl+C has another.
        exit if exit == AppExit::error() => Err(words::GPU_FAILED.into()),
        _ => Ok(()),
    }
}

/// Bevy's own handler only sets a flag, which a sleeping game would never see.
fn close_on_ctrl_c(waker: Waker) {
    let wake = waker.handle();
    // Without a handler, Ctrl+C still ends the program.
    let _ = ctrlc::set_handler(move || {
        TerminalCtrlCHandlerPlugin::gracefully_exit();
        wake();
    });
}
