//! Plugs the desktop's or the browser's files, clock, clipboard and threads into the rest.

#[cfg(any(feature = "window", not(target_arch = "wasm32")))]
pub mod system;

#[cfg(all(not(feature = "window"), target_arch = "wasm32"))]
mod coach_worker;
#[cfg(not(target_arch = "wasm32"))]
pub mod files;
#[cfg(desktop_game)]
pub mod native;
#[cfg(all(feature = "window", target_arch = "wasm32"))]
mod web;

#[cfg(all(not(feature = "window"), target_arch = "wasm32"))]
pub use coach_worker::run as run_in_browser;
#[cfg(all(feature = "window", target_arch = "wasm32"))]
pub use web::run as run_in_browser;
