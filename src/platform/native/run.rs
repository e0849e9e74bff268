//! Builds the desktop app, and runs it until the window closes.

use std::{
    io::{self, IsTerminal},
    path::Path,
};

use bevy::{
    log::{Level, LogPlugin, tracing_subscriber::fmt},
    prelude::*,
};

use super::{
    dialogs,
    languages::{DesktopLanguages, system_language},
    screen_reader, startup, system_preferences, threads, transfers, window,
};
use crate::{
    game::{
        core::{InputQueue, bevy_plugins},
        features::{saving::Autosave, settings::Languages},
        launch::Launch,
        services::{Abilities, Site},
    },
    platform::{files::FileStore, system},
    rules::Setup,
    storage::StoreError,
    text::Locale,
};

pub enum WindowFailure {
    Gpu,
    /// The program had to end with games that could not be saved.
    Unsaved {
        error: StoreError,
        codes: Vec<String>,
    },
}

/// `received` is a record or a backup to open.
pub fn open_window(
    asked_for: Option<Setup>,
    received: Option<Vec<u8>>,
    language: Option<Locale>,
    store: FileStore,
) -> Result<(), WindowFailure> {
    startup::prepare();
    let data_folder = store.folder().to_owned();

    let launch = Launch {
        library: system::open_library(store),
        languages: Languages::new(DesktopLanguages::default(), system_language(), language),
        entropy: system::entropy(),
        asked_for,
    };
    let mut app = App::new();
    // `RUST_LOG=twenty48=debug` shows every intent.
    app.add_plugins(LogPlugin {
        level: Level::ERROR,
        filter: "wgpu=off,pulseaudio=off,twenty48=warn".into(),
        fmt_layer: |_| {
            let layer = fmt::layer().with_ansi(io::stderr().is_terminal());
            Some(Box::new(layer.with_writer(io::stderr)))
        },
        ..default()
    });
    app.add_plugins(bevy_plugins(Launch::windows(window::as_remembered(
        &launch.library.profile.settings,
    ))));
    launch.add_to(&mut app);
    add_desktop(&mut app, &data_folder);

    let opening = received.map(transfers::received);
    app.world_mut().resource_mut::<InputQueue>().extend(opening);
    let library = app.world().resource::<Autosave>().library.clone();
    let exit = app.run();

    let status = library.save_before_exit();
    match status.error {
        Some(error) if status.unsaved_games > 0 => Err(WindowFailure::Unsaved {
            error,
            codes: library.with(|library| library.unsaved_codes()),
        }),
        // Bevy's own status for a GPU error. A signal has another.
        _ if exit == AppExit::error() => Err(WindowFailure::Gpu),
        _ => Ok(()),
    }
}

fn add_desktop(app: &mut App, data_folder: &Path) {
    let abilities = Abilities {
        has_gamepads: cfg!(any(feature = "gamepad", not(target_os = "linux"))),
        has_full_screen: true,
        has_licence_notices: transfers::licence_notices().is_some(),
        has_share_sheet: false,
    };
    app.insert_resource(abilities)
        .insert_resource(site())
        .insert_resource(transfers::DownloadsFolder(dialogs::downloads_or_within(
            data_folder,
        )))
        .add_plugins((
            threads::plugin,
            startup::plugin,
            transfers::plugin,
            window::plugin,
            system_preferences::plugin,
            screen_reader::plugin,
        ));
    #[cfg(target_os = "macos")]
    app.add_plugins(super::mac_quit::plugin);
    #[cfg(target_os = "linux")]
    app.add_plugins((super::keyboard_layout::plugin, super::pulse_audio::plugin));
    #[cfg(not(target_os = "linux"))]
    app.add_plugins(super::audio::plugin);
    #[cfg(any(feature = "gamepad", not(target_os = "linux")))]
    app.add_plugins(super::gamepads::plugin);
}

/// The web page's address, from the player's environment or else from the builder's. Anything but an
/// address counts as none.
fn site() -> Site {
    let address = std::env::var("TWENTY48_SITE")
        .ok()
        .or(option_env!("TWENTY48_SITE").map(String::from));
    Site(
        address.filter(|address| address.starts_with("https://") || address.starts_with("http://")),
    )
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::tests::{order::ambiguities, rig};

    #[test]
    fn the_desktop_adds_no_system_whose_order_is_left_to_chance() {
        let mut app = rig::unfinished_app(default(), None);
        add_desktop(&mut app, Path::new("."));
        assert_eq!(ambiguities(&mut app), [""; 0]);
    }
}
