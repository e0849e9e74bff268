//! The coach in the game: hints, autoplay and the review.

mod autoplay;
mod hint;
mod link;
mod review;

use bevy::prelude::*;

pub use {
    autoplay::{Autoplay, NextPace, Pace, StartAutoplay},
    hint::{AskHint, Hint},
    link::CoachLink,
    review::{ReviewGame, Reviewing, TryAgain},
};

pub fn plugin(app: &mut App) {
    app.add_plugins((link::plugin, hint::plugin, autoplay::plugin, review::plugin));
}
