//! The game in play, and starting another.

use bevy::prelude::*;

use super::BoardChange;
use crate::{
    action::{Action, ActionQueue},
    app::{Act, ActSystems},
    rules::{Game, Setup},
};

pub fn plugin(app: &mut App) {
    app.init_resource::<BestScore>()
        .add_systems(Startup, show_first_board)
        .add_systems(Act, start_new_game.in_set(ActSystems::Resolve))
        .add_systems(Act, raise_best_score.in_set(ActSystems::React));
}

#[derive(Resource)]
pub struct Session {
    pub(super) game: Game,
}

#[derive(Resource, Default)]
pub struct BestScore(pub u64);

impl Session {
    pub fn new(setup: Setup) -> Self {
        let game = Game::new(setup);
        Self { game }
    }

    pub fn game(&self) -> &Game {
        &self.game
    }
}

/// The empty action gives the first board a run of `Act`, like every later one.
fn show_first_board(
    session: Res<Session>,
    mut changes: MessageWriter<BoardChange>,
    mut queue: ResMut<ActionQueue>,
) {
    changes.write(BoardChange::Replaced(session.game.board()));
    queue.push_front(Action::Nothing);
}

fn start_new_game(
    action: Res<Action>,
    mut session: ResMut<Session>,
    mut changes: MessageWriter<BoardChange>,
) {
    if *action == Action::NewGame {
        *session = Session::new(Setup::random(session.game.setup().rules));
        changes.write(BoardChange::Replaced(session.game.board()));
    }
}

fn raise_best_score(session: Res<Session>, mut best: ResMut<BestScore>) {
    best.0 = best.0.max(session.game.score());
}
