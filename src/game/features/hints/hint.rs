//! Asks the coach for its move in the game in play, and shows it as an arrow and in the status line.
//!
//! The game counts as helped only once a hint is shown. The hint goes when the board changes.

use crate::{
    coach::{
        RankedMove,
        worker::{Job, Reply},
    },
    engine::CertainWin,
    game::{
        features::{
            accessibility::Announcements,
            saving::MarkCoached,
            study::{
                Asker, BoardMarks, CoachLink, CoachReply, ShowWin, StudiedBoard, choose_marks,
                reply_to,
            },
        },
        prelude::*,
    },
};

const ASKER: Asker = Asker("hint");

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
        )
        .add_systems(
            Update,
            show_hint.after(choose_marks).in_set(FrameSystems::Describe),
        );
    STATUS_LINE.fill(app, 10, |world| world.resource::<Hint>().phrase());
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
    fn shown(self) -> Option<RankedMove> {
        match self {
            Self::Shown(best) => Some(best),
            _ => None,
        }
    }

    /// The certain win that the hint begins, if it has more than one move to show.
    pub fn win_to_show(self) -> Option<CertainWin> {
        self.shown()?.win().filter(|win| win.moves > 1)
    }

    fn phrase(self) -> Option<Phrase> {
        match self {
            Self::Overdue => Some(words::HINT_WAITING),
            _ => Some(advice::hint(&self.shown()?)),
        }
    }
}

/// Asking again for a hint that is a certain win shows that win.
fn ask(
    _: On<AskHint>,
    current: Res<CurrentGame>,
    time: Res<Time<Real>>,
    mut hint: ResMut<Hint>,
    mut link: ResMut<CoachLink>,
    mut commands: Commands,
) {
    if let Some(win) = hint.win_to_show() {
        commands.trigger(ShowWin(Question::of(current.game()), win.target));
    }
    if current.game().board().is_over() || *hint != Hint::None {
        return;
    }
    link.ask(ASKER, Job::Rank(Question::of(current.game())));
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
    match (*hint, reply_to(ASKER, &mut replies)) {
        (Hint::None | Hint::Shown(_), _) | (Hint::Overdue, None) => {}
        (_, Some(Reply::Ranking(ranking))) if let Some(best) = ranking.best() => {
            *hint = Hint::Shown(best);
            if ranking.lacks_files(&Question::of(current.game())) {
                notice.lasting(compose::sentence(words::COACH_LACKS_FILES));
            }
            commands.queue(Intent::from(MarkCoached));
        }
        (_, Some(_)) => *hint = Hint::None,
        (Hint::Asked { at }, None) => match SPINNER_DELAY.checked_sub(time.elapsed() - at) {
            Some(time_left) => awake.wake_within(time_left),
            None => *hint = Hint::Overdue,
        },
    }
}

/// Gives up on a hint when a screen opens. One that arrived behind the screen would mark the game unseen.
fn stop_waiting(_: On<Add, Screen>, mut hint: ResMut<Hint>) {
    if !matches!(*hint, Hint::Shown(_)) {
        hint.set_if_neq(Hint::None);
    }
}

fn forget_when_board_changes(mut changes: MessageReader<BoardChange>, mut hint: ResMut<Hint>) {
    if changes.read().filter_map(BoardChange::board).count() > 0 {
        hint.set_if_neq(Hint::None);
    }
}

fn show_hint(
    hint: Res<Hint>,
    studied: Res<StudiedBoard>,
    mut marks: ResMut<BoardMarks>,
    mut unsaid: ResMut<Announcements>,
) {
    if studied.is_none() {
        let advised = hint.shown().map(|best| best.direction);
        marks.set_if_neq(BoardMarks {
            advised,
            ..default()
        });
    }
    if hint.is_changed() {
        unsaid.extend(hint.phrase());
    }
}
