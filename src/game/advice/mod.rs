//! Help during play: hints, autoplay, and asking before the first of any kind.

mod autoplay;
mod first_help;
mod hint;
mod link;

use bevy::prelude::*;

pub use {
    autoplay::{Autoplay, NextPace, Pace},
    first_help::{AnswerOffer, Help, HelpOffer},
    hint::{AskHint, Hint},
    link::{Asker, CoachLink, CoachReply, reply_to},
};

pub fn plugin(app: &mut App) {
    app.add_plugins((
        link::plugin,
        hint::plugin,
        autoplay::plugin,
        first_help::plugin,
    ));
}
