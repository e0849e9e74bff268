//! 2048 for the desktop and the browser, on Bevy.
//!
//! The library offers the [`rules`] of a move, a playable game as Bevy plugins in `game::core`, and the
//! whole program as `run`.
//! `docs/architecture.md` is the guide to the rest.

// Each module imports only from those above it. `tests/suite/layers.rs` checks that.
// The desktop game uses all of the plain modules, so that build finds their dead code. Other builds use a part.
#[cfg_attr(not(desktop_game), allow(unused))]
pub mod rules;

#[cfg_attr(not(desktop_game), allow(unused))]
mod keymap;

#[cfg_attr(not(desktop_game), allow(unused))]
mod record;

#[cfg_attr(not(desktop_game), allow(unused))]
mod engine;

#[cfg_attr(not(desktop_game), allow(unused))]
mod coach;

#[cfg_attr(not(desktop_game), allow(unused))]
mod storage;

#[cfg_attr(not(desktop_game), allow(unused))]
mod text;

#[cfg(feature = "window")]
pub mod game;

mod platform;

#[cfg(not(target_arch = "wasm32"))]
mod cli;

#[cfg(feature = "internals")]
pub mod internals;

/// Runs the program with the process's arguments.
#[cfg(not(target_arch = "wasm32"))]
pub fn run() -> std::process::ExitCode {
    cli::run()
}

/// Runs the game, or without the `window` feature its coach, in the site that `web/build` makes.
#[cfg(target_arch = "wasm32")]
pub fn run() -> std::process::ExitCode {
    platform::run_in_browser();
    std::process::ExitCode::SUCCESS
}
