//! The rig that runs the whole game with no display, and the tests that cross features.
//!
//! Each feature's own tests are in its folder, and the core's are in `tests/core`.

pub mod access;
pub mod counting;
pub mod focus;
pub mod gestures;
pub mod hands;
pub mod idle;
pub mod input;
pub mod language_source;
pub mod languages;
pub mod layout;
pub mod notices;
pub mod order;
pub mod prelude;
pub mod rig;
pub mod screen;
pub mod storm;
pub mod support;
pub mod themes;
pub mod tour;
pub mod turns;
