//! Takes moves back, and plays them again. A move that is played again brings the same new tile.

use bevy::prelude::*;

use super::{board_change::BoardChange, current::CurrentGame};

pub fn plugin(app: &mut App) {
    app.add_observer(undo).add_observer(redo);
}

#[derive(Event, Clone, Debug, PartialEq)]
pub struct Undo;

#[derive(Event, Clone, Debug, PartialEq)]
pub struct Redo;

fn undo(_: On<Undo>, mut current: ResMut<CurrentGame>, mut changes: MessageWriter<BoardChange>) {
    changes.write_batch(current.game.undo().map(BoardChange::Undone));
}

fn redo(_: On<Redo>, mut current: ResMut<CurrentGame>, mut changes: MessageWriter<BoardChange>) {
    changes.write_batch(current.game.redo().map(BoardChange::Played));
}
