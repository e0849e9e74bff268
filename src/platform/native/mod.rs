//! The desktop window.

#[cfg(not(target_os = "linux"))]
mod audio;
#[cfg(windows)]
pub mod console;
mod dialogs;
#[cfg(any(feature = "gamepad", not(target_os = "linux")))]
mod gamepads;
#[cfg(target_os = "linux")]
mod keyboard_layout;
pub mod languages;
#[cfg(target_os = "macos")]
mod mac_quit;
#[cfg(target_os = "linux")]
mod pulse_audio;
mod run;
mod screen_reader;
mod startup;
mod system_preferences;
pub mod threads;
mod transfers;
mod window;

pub use run::{WindowFailure, open_window};
