//! Takes moves back, and plays them again.

use bevy::prelude::*;

use super::{BoardChange, Session};
use crate::{
    action::Action,
    app::{Act, ActSystems},
};

pub fn plugin(app: &mut App) {
    app.add_systems(Act, step.in_set(ActSystems::Resolve));
}

fn step(
    action: Res<Action>,
    mut session: ResMut<Session>,
    mut changes: MessageWriter<BoardChange>,
) {
    changes.write_batch(match *action {
        Action::Undo => session.edit(|game, marks| {
            let turn = game.undo()?;
            marks.undo = true;
            Some(BoardChange::Undone(turn))
        }),
        Action::Redo => session.edit(|game, _| game.redo().map(BoardChange::Played)),
        _ => None,
    });
}
