//! Adds the new tile after a slide.

use bevy::prelude::*;

use super::{board_change::BoardChange, current::CurrentGame, resolve::Slid};
use crate::rules::Turn;

pub fn plugin(app: &mut App) {
    app.add_observer(spawn_tile);
}

fn spawn_tile(
    slid: On<Slid>,
    mut current: ResMut<CurrentGame>,
    mut changes: MessageWriter<BoardChange>,
) {
    let &Slid { before, slide } = slid.event();
    if let Some(new_tile) = current.edit(|saved| saved.record.game.spawn()) {
        changes.write(BoardChange::Played(Turn {
            before,
            slide,
            new_tile,
        }));
    }
}
