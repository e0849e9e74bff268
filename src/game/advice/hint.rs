//! The coach's move for the game in play, which counts as helped only once a hint is shown.

use std::time::Duration;

use bevy::prelude::*;

use super::link::{Asker, CoachLink, CoachReply, reply_to};
use crate::{
    coach::{
        Question, RankedMove,
        worker::{Job, Reply},
    },
    engine::CertainWin,
    game::{
        app::{AfterIntent, Awake, FrameSystems, Intent, IntentSystems, Notice, Opened},
        turn::{BoardChange, CurrentGame, Mark},
    },
    text::{compose, words},
};

/// An answer that takes less than this needs no sign of waiting, which would only flicker.
const SPINNER_DELAY: Duration = Duration::from_millis(120);

pub fn plugin(app: &mut App) {
    app.init_resource::<Hint>()
        .add_observer(ask)
        .add_observer(stop_waiting)
        .add_systems(PreUpdate, await_answer.in_set(FrameSystems::Tick))
        .add_systems(
            AfterIntent,
            forget_when_board_changes.in_set(IntentSystems::Follow),
        );
}

#[derive(Event, Clone, Debug, PartialEq)]
pub struct AskHint;

#[derive(Resource, Clone, Copy, Debug, Default, PartialEq)]
pub enum Hint {
    #[default]
    None,
    Asked {
        at: Duration,
    },
    Overdue,
    Shown(RankedMove),
}

impl Hint {
    /// A win in one move needs no showing.
    pub fn win_to_show(self) -> Option<CertainWin> {
        match self {
            Self::Shown(best) => best.win().filter(|win| win.moves > 1),
            _ => None,
        }
    }
}

fn question(current: &CurrentGame) -> Question {
    Question::new(current.game().board(), current.game().setup().rules.fours)
}

fn ask(
    _: On<AskHint>,
    current: Res<CurrentGame>,
    time: Res<Time<Real>>,
    mut hint: ResMut<Hint>,
    mut link: ResMut<CoachLink>,
) {
    if current.game().board().is_over() || *hint != Hint::None {
        return;
    }
    link.ask(Asker::Hint, Job::Rank(question(&current)));
    *hint = Hint::Asked { at: time.elapsed() };
}

fn await_answer(
    mut replies: MessageReader<CoachReply>,
    (time, current): (Res<Time<Real>>, Res<CurrentGame>),
    mut notice: ResMut<Notice>,
    mut hint: ResMut<Hint>,
    mut awake: ResMut<Awake>,
    mut commands: Commands,
) {
    match (*hint, reply_to(Asker::Hint, &mut replies)) {
        (Hint::None | Hint::Shown(_), _) | (Hint::Overdue, None) => {}
        (_, Some(Reply::Ranking(ranking))) if let Some(best) = ranking.best() => {
            *hint = Hint::Shown(best);
            if ranking.lacks_files(&question(&current)) {
                notice.lasting(compose::sentence(words::COACH_LACKS_FILES));
            }
            commands.queue(Intent::from(Mark::Coached));
        }
        (_, Some(_)) => *hint = Hint::None,
        (Hint::Asked { at }, None) => match SPINNER_DELAY.checked_sub(time.elapsed() - at) {
            Some(time_left) => awake.wake_within(time_left),
            None => *hint = Hint::Overdue,
        },
    }
}

/// A hint that arrived behind a screen would mark the game unseen.
fn stop_waiting(_: On<Opened>, mut hint: ResMut<Hint>) {
    if !matches!(*hint, Hint::Shown(_)) {
        hint.set_if_neq(Hint::None);
    }
}

fn forget_when_board_changes(mut changes: MessageReader<BoardChange>, mut hint: ResMut<Hint>) {
    if changes.read().filter_map(BoardChange::board).count() > 0 {
        hint.set_if_neq(Hint::None);
    }
}
