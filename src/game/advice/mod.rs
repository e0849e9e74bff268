//! The coach during play: hints and autoplay.

mod autoplay;
mod hint;
mod link;

use bevy::prelude::*;

pub use {
    autoplay::{Autoplay, NextPace, Pace, StartAutoplay},
    hint::{AskHint, Hint},
    link::{Asker, CoachLink, CoachReply, reply_to},
};

pub fn plugin(app: &mut App) {
    app.add_plugins((link::plugin, hint::plugin, autoplay::plugin));
}
