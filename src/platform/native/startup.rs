//! How the process starts and ends: signals, and plain messages for a machine that cannot show
//! the window.

use bevy::{app::TerminalCtrlCHandlerPlugin, prelude::*};

use crate::{
    game::{core::waker, features::saving::SaveSystems},
    text::{Phrase, words},
};

pub fn plugin(app: &mut App) {
    app.add_systems(Startup, close_on_signal).add_systems(
        Update,
        TerminalCtrlCHandlerPlugin::exit_on_flag.in_set(SaveSystems),
    );
}

/// Closes the game on Ctrl+C, SIGTERM and SIGHUP. Bevy's own handler only sets a flag, which a sleeping
/// game would never see.
fn close_on_signal(world: &World) {
    let wake = waker(world);
    let close = move || {
        TerminalCtrlCHandlerPlugin::gracefully_exit();
        wake();
    };
    if let Err(error) = ctrlc::set_handler(close) {
        log::warn!("a signal will end the game without a last save: {error}");
    }
}

/// Inside Bevy, a missing display, library or GPU is a panic.
pub fn prepare() {
    #[cfg(target_os = "linux")]
    forget_stale_wayland_display();
    let usual_hook = std::panic::take_hook();
    std::panic::set_hook(Box::new(move |panic| {
        match advice(panic.payload_as_str().unwrap_or_default()) {
            Some(advice) => {
                eprintln!("error: {advice}");
                #[cfg(windows)]
                super::console::show_if_unheard(&advice);
                std::process::exit(1);
            }
            None => usual_hook(panic),
        }
    }));
}

fn advice(panic: &str) -> Option<Phrase> {
    let mentions = |phrases: &[&str]| phrases.iter().any(|phrase| panic.contains(phrase));
    if mentions(&["could not be loaded", "LibraryOpenError", "NoWaylandLib"]) {
        Some(words::missing_library(Phrase::verbatim(
            panic.lines().next()?,
        )))
    } else if mentions(&["Failed to build event loop"]) {
        Some(words::NO_DISPLAY)
    } else if mentions(&["Unable to find a GPU", "wgpu surface", "RequestDeviceError"]) {
        Some(words::NO_GPU)
    } else {
        None
    }
}

/// winit does not fall back to X11 when `WAYLAND_DISPLAY` names a compositor that is gone.
#[cfg(target_os = "linux")]
fn forget_stale_wayland_display() {
    use std::{env, os::unix::net::UnixStream, path::PathBuf};

    let Some(display) = env::var_os("WAYLAND_DISPLAY") else {
        return;
    };
    let folder = PathBuf::from(env::var_os("XDG_RUNTIME_DIR").unwrap_or_default());
    if UnixStream::connect(folder.join(display)).is_err() {
        // SAFETY: this runs before the program starts any other thread.
        unsafe { env::remove_var("WAYLAND_DISPLAY") };
    }
}
