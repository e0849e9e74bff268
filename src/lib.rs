//! 2048 for the desktop and the browser, on Bevy.
//!
//! The library offers the [`rules`] of a move, and the program itself as `run`.
//! `docs/architecture.md` is the guide to the rest.

#![cfg_attr(
    any(not(feature = "window"), target_arch = "wasm32"),
    allow(
        dead_code,
        unused_imports,
        reason = "only the desktop game uses all of the core"
    )
)]

// Each module imports only from those above it. `tests/suite/layers.rs` checks that.
pub mod rules;

mod record;

mod coach;

mod storage;

mod text;

#[cfg(feature = "window")]
mod game;

mod platform;

#[cfg(not(target_arch = "wasm32"))]
mod cli;

#[cfg(not(target_arch = "wasm32"))]
#[doc(hidden)]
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
