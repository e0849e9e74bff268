//! Adds the new tile after a slide.

use bevy::prelude::*;

use super::{BoardChange, Session, Slid};
use crate::{
    app::{Act, ActSystems},
    rules::Turn,
};

pub fn plugin(app: &mut App) {
    app.add_systems(Act, spawn_tile.in_set(ActSystems::Spawn));
}

fn spawn_tile(
    mut slides: MessageReader<Slid>,
    mut session: ResMut<Session>,
    mut changes: MessageWriter<BoardChange>,
) {
    for &Slid { before, slide } in slides.read() {
        if let Some(new_tile) = session.edit(|game, _| game.spawn()) {
            changes.write(BoardChange::Played(Turn {
                before,
                slide,
                new_tile,
            }));
        }
    }
}
