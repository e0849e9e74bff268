//! A game's playing time: `stopwatch` counts it, and `splits` shows it beside the scores if the player wants.

mod splits;
mod stopwatch;
#[cfg(test)]
mod tests;

use crate::game::prelude::*;

pub use stopwatch::Attention;

pub fn plugin(app: &mut App) {
    app.add_plugins((splits::plugin, stopwatch::plugin));
}
