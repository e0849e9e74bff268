//! What nearly every feature uses: Bevy, the core, the UI, the services, the rules and the text.
//!
//! A feature names the other features that it needs in imports of its own.

pub use std::time::Duration;

pub use bevy::{ecs::system::SystemParam, prelude::*};

pub use super::{core::*, services::*, ui::*};
pub(crate) use crate::{
    coach::Question,
    keymap::KeyCommand,
    record::Record,
    rules::{Board, Direction, Game, Rules, Size, line::tile_value},
    text::{Phrase, advice, compose, dates, games, lessons, words},
};
