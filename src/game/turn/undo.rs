//! Takes moves back, and plays them again.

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
    let undone = current.edit(|saved| {
        let turn = saved.record.game.undo()?;
        saved.record.marks.undo = true;
        Some(turn)
    });
    changes.write_batch(undone.map(BoardChange::Undone));
}

fn redo(_: On<Redo>, mut current: ResMut<CurrentGame>, mut changes: MessageWriter<BoardChange>) {
    let redone = current.edit(|saved| saved.record.game.redo());
    changes.write_batch(redone.map(BoardChange::Played));
}
