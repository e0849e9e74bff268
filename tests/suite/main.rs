//! Every test but the browser's, in one binary.

mod cli;
mod rules;
mod support;
#[cfg(feature = "window")]
mod systems;
#[cfg(all(feature = "window", target_os = "linux"))]
mod window;
