//! Plain messages for a machine that cannot show the window. Inside Bevy these are all panics.

use crate::words;

pub fn prepare() {
    #[cfg(target_os = "linux")]
    forget_stale_wayland_display();
    let usual_hook = std::panic::take_hook();
    std::panic::set_hook(Box::new(move |panic| {
        match advice(panic.payload_as_str().unwrap_or_default()) {
            Some(advice) => {
                eprintln!("error: {advice}");
                std::process::exit(1);
            }
            None => usual_hook(panic),
        }
    }));
}

fn advice(panic: &str) -> Option<String> {
    let mentions = |phrases: &[&str]| phrases.iter().any(|phrase| panic.contains(phrase));
    if mentions(&["could not be loaded", "LibraryOpenError", "NoWaylandLib"]) {
        Some(words::missing_library(panic.lines().next()?))
    } else if mentions(&["Failed to build event loop"]) {
        Some(words::NO_DISPLAY.into())
    } else if mentions(&["Unable to find a GPU", "wgpu surface", "RequestDeviceError"]) {
        Some(words::NO_GPU.into())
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
