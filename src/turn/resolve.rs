//! Slides and merges the tiles for a move.

use bevy::prelude::*;

use super::{BoardChange, Session, Slid};
use crate::{
    action::Action,
    app::{Act, ActSystems},
};

pub fn plugin(app: &mut App) {
    app.add_systems(Act, resolve_move.in_set(ActSystems::Resolve));
}

fn resolve_move(
    action: Res<Action>,
    mut session: ResMut<Session>,
    mut slides: MessageWriter<Slid>,
    mut changes: MessageWriter<BoardChange>,
) {
    let Action::Move(direction) = *action else {
        return;
    };
    let before = session.game().board();
    if let Some(slide) = session.edit(|game, _| game.slide(direction)) {
        slides.write(Slid { before, slide });
    } else if !before.is_over() {
        changes.write(BoardChange::Blocked(direction));
    }
}
