//! The coach's move for the present board.

use bevy::prelude::*;

use super::{Answer, Asker};
use crate::{
    action::Action,
    app::{Act, ActSystems, FrameSystems},
    coach::job::{Job, Reply},
    rules::Direction,
    turn::{BoardChange, Session},
};

pub fn plugin(app: &mut App) {
    app.init_resource::<Hint>()
        .add_systems(PreUpdate, show_answer.in_set(FrameSystems::Input))
        .add_systems(Act, (ask, forget).in_set(ActSystems::React));
}

#[derive(Resource, Clone, Copy, Debug, Default, PartialEq)]
pub enum Hint {
    #[default]
    None,
    Asked,
    Shown(Direction),
}

fn ask(action: Res<Action>, session: Res<Session>, mut hint: ResMut<Hint>, mut asker: Asker) {
    if *action == Action::Hint && !matches!(*hint, Hint::Shown(_)) {
        let (board, fours) = (session.game().board(), session.game().setup().rules.fours);
        asker.ask(Job::Hint { board, fours });
        *hint = Hint::Asked;
    }
}

fn forget(mut changes: MessageReader<BoardChange>, mut hint: ResMut<Hint>) {
    let is_real = |change: &&BoardChange| !matches!(change, BoardChange::Blocked(_));
    if changes.read().filter(is_real).count() > 0 {
        hint.set_if_neq(Hint::None);
    }
}

fn show_answer(mut answers: MessageReader<Answer>, mut hint: ResMut<Hint>) {
    for answer in answers.read() {
        if let (Reply::Hint(direction), Hint::Asked) = (&answer.0, *hint) {
            *hint = direction.map_or(Hint::None, Hint::Shown);
        }
    }
}
