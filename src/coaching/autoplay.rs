//! The coach plays, until the player does anything.

use std::{collections::VecDeque, time::Duration};

use bevy::prelude::*;

use super::{Answer, Asker};
use crate::{
    action::{Action, ActionQueue},
    app::{Act, ActSystems, FrameSystems},
    coach::job::{Job, Reply},
    rules::Direction,
    turn::Session,
    view::idle::Awake,
    viewer::take_over_controls,
    words,
};

/// Moves asked for at a time. Few enough that a hint need not wait long behind them.
const BATCH: usize = 32;

pub fn plugin(app: &mut App) {
    app.init_resource::<Autoplay>()
        .add_systems(PreUpdate, queue_moves.in_set(FrameSystems::Input))
        .add_systems(
            Act,
            start_or_stop
                .after(take_over_controls)
                .in_set(ActSystems::Redirect),
        );
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pace {
    Slow,
    Brisk,
    Fast,
    Fastest,
}

impl Pace {
    pub const ALL: [Self; 4] = [Self::Slow, Self::Brisk, Self::Fast, Self::Fastest];

    pub fn name(self) -> &'static str {
        [
            words::PACE_SLOW,
            words::PACE_BRISK,
            words::PACE_FAST,
            words::PACE_FASTEST,
        ][self as usize]
    }

    pub fn next(self) -> Self {
        Self::ALL[(self as usize + 1) % Self::ALL.len()]
    }

    fn between_moves(self) -> Duration {
        Duration::from_millis([500, 160, 40, 0][self as usize])
    }
}

#[derive(Resource, Default)]
pub struct Autoplay {
    /// `None` while the player has the game.
    pub pace: Option<Pace>,
    ready: VecDeque<Direction>,
    is_asking: bool,
    last_move: Duration,
}

fn start_or_stop(
    mut action: ResMut<Action>,
    session: Res<Session>,
    mut autoplay: ResMut<Autoplay>,
    mut asker: Asker,
) {
    match (&*action, autoplay.pace) {
        (&Action::CoachMove(direction), Some(_)) => *action = Action::Move(direction),
        (&Action::Autoplay(pace), Some(_)) => autoplay.pace = Some(pace),
        (&Action::Autoplay(pace), None) => {
            let code = Some(session.record().to_code());
            asker.ask(Job::Play { code, moves: 1 });
            (autoplay.pace, autoplay.is_asking) = (Some(pace), true);
        }
        // Reaching for the speed button is no reason to stop.
        (Action::Focus(_) | Action::FocusNext | Action::FocusPrevious, _) | (_, None) => {}
        (_, Some(_)) => {
            asker.link.cancel();
            *autoplay = Autoplay::default();
        }
    }
}

fn queue_moves(
    (time, session): (Res<Time<Real>>, Res<Session>),
    mut answers: MessageReader<Answer>,
    mut autoplay: ResMut<Autoplay>,
    mut queue: ResMut<ActionQueue>,
    mut awake: ResMut<Awake>,
    mut asker: Asker,
) {
    for Answer(reply) in answers.read() {
        if let Reply::Moves(moves) = reply {
            autoplay.ready.extend(moves);
            autoplay.is_asking = false;
        }
    }
    let Some(pace) = autoplay.pace else {
        return;
    };
    if session.game().board().is_over() {
        *autoplay = Autoplay::default();
        return;
    }
    awake.stay();
    if time.elapsed() - autoplay.last_move >= pace.between_moves() && !autoplay.ready.is_empty() {
        autoplay.last_move = time.elapsed();
        let count = if pace == Pace::Fastest {
            autoplay.ready.len()
        } else {
            1
        };
        queue.extend(autoplay.ready.drain(..count).map(Action::CoachMove));
    }
    if autoplay.ready.is_empty() && !std::mem::replace(&mut autoplay.is_asking, true) {
        let moves = if pace == Pace::Fastest { BATCH } else { 2 };
        asker.ask(Job::Play { code: None, moves });
    }
}
