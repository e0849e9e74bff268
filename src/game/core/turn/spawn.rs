//! The second step of a turn: adds the new tile. The game's own seeded generator chooses its cell and its value.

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
    if let Some(new_tile) = current.game.spawn() {
        changes.write(BoardChange::Played(Turn {
            before,
            slide,
            new_tile,
        }));
    }
}
