//! The desktop window.

pub mod coach_link;
mod errands;
mod startup;

use bevy::{
    app::{TerminalCtrlCHandlerPlugin, ctrlc},
    log::{Level, LogPlugin},
    prelude::*,
    window::WindowResizeConstraints,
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
    let mut app = App::new();
    app.insert_resource(errands::ExportFolder::downloads_or_within(store.folder()))
        .insert_resource(Site(std::env::var("TWENTY48_SITE").ok()))
        .add_plugins(log)
        .add_systems(Startup, close_on_ctrl_c)
        .add_systems(Update, TerminalCtrlCHandlerPlugin::exit_on_flag)
        .add_plugins(engine_plugins(window))
        .add_plugins((
            GamePlugin::new(store, setup.map(Record::new)),
            errands::plugin,
        ));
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
