//! All of the game that needs Bevy, and none that needs a display.
//!
//! [`core`] is a whole 2048 by itself. `ui` adds screens and widgets, and each folder in `features` is a
//! plugin on top of both. `platform` then plugs in the desktop's or the browser's files, clock and threads.

pub mod core;
pub(crate) mod features;
pub(crate) mod launch;
pub(crate) mod prelude;
pub(crate) mod services;
pub(crate) mod ui;

#[cfg(test)]
pub(crate) mod tests;
