//! Runs the coach away from the window, so that no frame waits for it.

#[cfg(any(test, target_arch = "wasm32"))]
mod downloads;
mod job;
pub mod runner;
#[cfg(not(target_arch = "wasm32"))]
pub mod thread;

pub use job::{Job, Link, Reply};
