//! 2048 for the desktop and the browser, on Bevy.
//!
//! The library offers the [`rules`] of a move, and the program itself as `run`.
//! `docs/architecture.md` is the guide to the rest.

#![cfg_attr(
    not(feature = "window"),
    allow(
        dead_code,
        unused_imports,
        reason = "much of the core is there for the window"
    )
)]

pub mod rules;

#[cfg(not(target_arch = "wasm32"))]
mod cli;
mod coach;
mod platform;
mod record;
mod storage;
mod words;

#[cfg(feature = "window")]
mod action;
#[cfg(feature = "window")]
mod app;
#[cfg(feature = "window")]
mod coaching;
#[cfg(feature = "window")]
mod games;
#[cfg(feature = "window")]
mod input;
#[cfg(feature = "window")]
mod mirror;
#[cfg(feature = "window")]
mod notice;
#[cfg(feature = "window")]
mod preferences;
#[cfg(feature = "window")]
mod saving;
#[cfg(feature = "window")]
mod screens;
#[cfg(feature = "window")]
mod sound;
#[cfg(feature = "window")]
mod turn;
#[cfg(feature = "window")]
mod view;
#[cfg(feature = "window")]
mod viewer;
#[cfg(feature = "window")]
mod widgets;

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
    #[cfg(feature = "window")]
    platform::web::run();
    #[cfg(not(feature = "window"))]
    platform::coach_worker::run();
    std::process::ExitCode::SUCCESS
}
