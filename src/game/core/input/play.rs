//! Turns a signal that no feature has claimed into an intent for the game in play.

use bevy::prelude::*;

use super::{
    router::{RouteInput, RouteSystems, Routing},
    signal::Signal,
};
use crate::{
    game::core::turn::{Move, NewGame, Redo, Undo},
    keymap::KeyCommand,
};

pub fn plugin(app: &mut App) {
    app.add_systems(RouteInput, play.in_set(RouteSystems::Play));
}

fn play(mut routing: Routing) {
    routing.claim(|signal| {
        Some(match signal {
            Signal::Command(KeyCommand::Undo) => Undo.into(),
            Signal::Command(KeyCommand::Redo) => Redo.into(),
            Signal::Command(KeyCommand::NewGame) => NewGame::SameRules.into(),
            Signal::Request(intent) | Signal::Typed(intent) => intent.clone(),
            _ => Move(signal.direction()?).into(),
        })
    });
}
