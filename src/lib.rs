//! 2048 for the desktop and the browser, on Bevy.
//!
//! The library offers the [`rules`] of a move, and the program itself as `run`.
//! `docs/architecture.md` is the guide to the rest.

pub mod rules;

#[cfg(not(target_arch = "wasm32"))]
mod cli;
mod platform;
mod words;

#[cfg(feature = "window")]
mod action;
#[cfg(feature = "window")]
mod app;
#[cfg(feature = "window")]
mod input;
#[cfg(feature = "window")]
mod screens;
#[cfg(feature = "window")]
mod turn;
#[cfg(feature = "window")]
mod view;
#[cfg(feature = "window")]
mod widgets;

#[doc(hidden)]
pub mod internals;

/// Runs the program with the process's arguments.
#[cfg(not(target_arch = "wasm32"))]
pub fn run() -> std::process::ExitCode {
    cli::run()
}
