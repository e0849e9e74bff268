//! The coach's move for the board on show. A game counts as helped only once a hint is shown.

use std::time::Duration;

use bevy::prelude::*;

use super::link::{CoachLink, Heard};
use crate::{
    coach::job::{Job, Reply},
    game::{
        idle::Awake,
        intent::Intent,
        navigation::{Mode, Opened},
        notice::Notice,
        replay::{Replay, ReplayControl},
        schedule::{AfterIntent, FrameSystems, IntentSystems},
        turn::{BoardChange, CurrentGame, Mark},
    },
    rules::Direction,
    text::words,
};

/// An answer that takes less than this needs no sign of waiting, which would only flicker.
const PATIENCE: Duration = Duration::from_millis(250);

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
    Shown(Direction),
}

fn ask(
    _: On<AskHint>,
    (current, replay): (Res<CurrentGame>, Option<Res<Replay>>),
    time: Res<Time<Real>>,
    mut hint: ResMut<Hint>,
    mut link: ResMut<CoachLink>,
    mut notice: ResMut<Notice>,
    mut commands: Commands,
) {
    let game = replay
        .as_ref()
        .map_or(current.game(), |replay| &replay.record.game);
    if game.board().is_over() || *hint != Hint::None {
        return;
    }
    // A replay's last board is a game's next move, and help with that must mark the game.
    if replay.as_ref().is_some_and(|replay| replay.is_at_end()) {
        return notice.news(words::HINT_AFTER_REPLAY);
    }
    if replay.is_some() {
        commands.trigger(ReplayControl::Pause);
    }
    link.ask(Job::Hint {
        board: game.board(),
        fours: game.setup().rules.fours,
    });
    *hint = Hint::Asked { at: time.elapsed() };
}

fn await_answer(
    mut heard: MessageReader<Heard>,
    mode: Res<State<Mode>>,
    time: Res<Time<Real>>,
    mut hint: ResMut<Hint>,
    mut awake: ResMut<Awake>,
    mut commands: Commands,
) {
    match (*hint, heard.read().last()) {
        (Hint::None | Hint::Shown(_), _) | (Hint::Overdue, None) => {}
        (_, Some(&Heard(Reply::Hint(Some(direction))))) => {
            *hint = Hint::Shown(direction);
            if *mode == Mode::Play {
                commands.queue(Intent::from(Mark::Coached));
            }
        }
        (_, Some(_)) => *hint = Hint::None,
        (Hint::Asked { at }, None) => match PATIENCE.checked_sub(time.elapsed() - at) {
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
