//! Notices the end of a game, and the win.

use std::time::Duration;

use bevy::prelude::*;

use super::Session;
use crate::{
    action::Action,
    app::{Act, ActSystems},
};

/// A move that comes sooner than this after the last belongs to the same flurry of keys.
const DELIBERATE_PAUSE: Duration = Duration::from_millis(1200);

pub fn plugin(app: &mut App) {
    let board = app.world().resource::<Session>().game().board();
    app.insert_state(GameState::of(board.is_over()))
        .init_resource::<Celebration>()
        .add_message::<Milestone>()
        .add_systems(
            Act,
            (end_celebration, detect_win, detect_game_over)
                .chain()
                .in_set(ActSystems::GameOver),
        );
}

/// Follows the board, which alone decides whether a move is possible.
#[derive(States, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum GameState {
    Playing,
    Over,
}

impl GameState {
    fn of(is_over: bool) -> Self {
        if is_over { Self::Over } else { Self::Playing }
    }
}

/// Sent once, by the move that brought it about.
#[derive(Message, Clone, Copy, Debug, PartialEq, Eq)]
pub enum Milestone {
    Won,
    GameOver,
}

/// The win is on show. Moves still play meanwhile.
#[derive(Resource, Default)]
pub struct Celebration {
    pub showing: bool,
    last_move: Duration,
}

fn detect_game_over(
    action: Res<Action>,
    session: Res<Session>,
    mut was_over: Local<Option<bool>>,
    state: Res<State<GameState>>,
    mut next: ResMut<NextState<GameState>>,
    mut milestones: MessageWriter<Milestone>,
) {
    // `State` only catches up once all of this frame's actions have run.
    let was_over = was_over.get_or_insert(*state.get() == GameState::Over);
    let is_over = session.game().board().is_over();
    if is_over != std::mem::replace(was_over, is_over) {
        next.set(GameState::of(is_over));
        if is_over && matches!(*action, Action::Move(_)) {
            milestones.write(Milestone::GameOver);
        }
    }
}

/// By the game's peak, so that winning again after an undo is no news.
fn detect_win(
    mut session: ResMut<Session>,
    mut celebration: ResMut<Celebration>,
    mut milestones: MessageWriter<Milestone>,
) {
    let saved = &mut session.bypass_change_detection().saved;
    let had_won = saved.peak.is_won();
    saved.raise_peaks();
    if saved.peak.is_won() && !had_won {
        celebration.showing = true;
        milestones.write(Milestone::Won);
    }
}

fn end_celebration(action: Res<Action>, time: Res<Time<Real>>, mut state: ResMut<Celebration>) {
    match *action {
        Action::KeepGoing | Action::Undo | Action::Start(_) | Action::Resume(_) => {
            state.showing = false
        }
        Action::Move(_) => {
            state.showing &= time.elapsed() - state.last_move < DELIBERATE_PAUSE;
            state.last_move = time.elapsed();
        }
        _ => {}
    }
}
