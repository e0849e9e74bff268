//! Tests of the real binary, and of the source's layers. The core's are in `tests/core`, and the others live
//! beside the code.
//!
//! They are one test binary, because each would link its own copy of Bevy.

mod backups;
mod boards;
mod coach;
mod games;
mod layers;
#[cfg(unix)]
mod player;
mod records;
mod support;
#[cfg(all(feature = "window", target_os = "linux"))]
mod window;
