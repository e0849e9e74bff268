//! The analysis of a game: stepping through it, with the coach's review of it and its ranking of each move.
//!
//! The screen is one entity with two components. [`Replay`] is the game and the place in it, and
//! [`Reviewing`] is its review, which the coach makes when the screen opens.

mod move_times;
mod replay;
mod review;
mod screen;
#[cfg(test)]
mod tests;

use crate::game::prelude::*;

#[cfg(test)]
pub use replay::ReplayControl;
pub use review::{Analyse, analyse_current};

pub fn plugin(app: &mut App) {
    app.add_plugins((replay::plugin, review::plugin, screen::plugin));
    #[cfg(test)]
    tests::join_tour(app);
}
