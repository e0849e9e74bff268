//! Every test but the browser's, in one binary.

mod cli;
mod coach;
mod records;
mod rules;
mod storage;
mod support;
#[cfg(feature = "window")]
mod systems;
#[cfg(all(feature = "window", target_os = "linux"))]
mod window;
