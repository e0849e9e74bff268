//! The game in play, and changing to another.

use bevy::prelude::*;

use super::BoardChange;
use crate::{
    action::{Action, ActionQueue},
    app::{Act, ActSystems},
    platform::now_millis,
    record::{Marks, Record},
    rules::Game,
    storage::{Change, SavedGame},
};

pub fn plugin(app: &mut App) {
    app.add_systems(Startup, show_first_board).add_systems(
        Act,
        (change_game, mark_coaching).in_set(ActSystems::Resolve),
    );
}

#[derive(Resource)]
pub struct Session {
    pub(super) saved: SavedGame,
    unsent: Option<Unsent>,
}

/// What storage has not been told yet.
struct Unsent {
    is_new_game: bool,
    /// The moves before this one are as storage knows them.
    first_move: usize,
}

impl Session {
    pub fn start(record: Record) -> Self {
        Self {
            saved: SavedGame::new(record),
            unsent: Some(Unsent {
                is_new_game: true,
                first_move: 0,
            }),
        }
    }

    pub fn resume(saved: SavedGame) -> Self {
        Self {
            saved,
            unsent: None,
        }
    }

    pub fn saved(&self) -> &SavedGame {
        &self.saved
    }

    pub fn record(&self) -> &Record {
        &self.saved.record
    }

    pub fn game(&self) -> &Game {
        &self.saved.record.game
    }

    /// Makes at most one move or step, and notes it for storage unless it came to nothing.
    pub(super) fn edit<T>(
        &mut self,
        edit: impl FnOnce(&mut Game, &mut Marks) -> Option<T>,
    ) -> Option<T> {
        let Record { game, marks, .. } = &mut self.saved.record;
        let (played, next_move) = (game.moves().len(), game.next_move());
        let result = edit(game, marks)?;
        let first_move = match game.line().get(played).copied() == next_move {
            true => game.line().len(),
            false => played,
        };
        let is_new_game = false;
        let unsent = self.unsent.get_or_insert(Unsent {
            is_new_game,
            first_move,
        });
        unsent.first_move = unsent.first_move.min(first_move);
        Some(result)
    }

    pub fn take_change(&mut self) -> Option<Change> {
        let Unsent {
            is_new_game,
            first_move,
        } = self.unsent.take()?;
        Some(Change {
            is_new_game,
            summary: self.saved.summary(now_millis()),
            kept: first_move,
            added: self.game().line()[first_move..].to_vec(),
        })
    }
}

/// The empty action gives the first board a run of `Act`, like every later one.
fn show_first_board(
    session: Res<Session>,
    mut changes: MessageWriter<BoardChange>,
    mut queue: ResMut<ActionQueue>,
) {
    changes.write(BoardChange::Replaced(session.game().board()));
    queue.push_front(Action::Nothing);
}

fn mark_coaching(action: Res<Action>, mut session: ResMut<Session>) {
    if matches!(*action, Action::Hint | Action::Autoplay(_)) {
        session.edit(|game, marks| (!game.board().is_over()).then(|| marks.coach = true));
    }
}

fn change_game(
    action: Res<Action>,
    mut session: ResMut<Session>,
    mut changes: MessageWriter<BoardChange>,
) {
    *session = match &*action {
        Action::Start(record) => Session::start((**record).clone()),
        Action::Resume(saved) => Session::resume((**saved).clone()),
        _ => return,
    };
    changes.write(BoardChange::Replaced(session.game().board()));
}
