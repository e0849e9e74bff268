//! Trying moves from any board, with tiles of its own. Nothing here is saved.

use std::time::Duration;

use bevy::prelude::*;

use super::{evaluation::Evaluation, replay::Replay};
use crate::{
    coach::Question,
    game::{
        advice::{AskHint, Hint},
        app::{
            AfterIntent, Awake, FrameSystems, Intent, IntentSystems, Mode, Navigate, Notice,
            Screen, Seeds, is_closed,
        },
        turn::{BoardChange, CurrentGame},
    },
    rules::{Direction, Game},
    text::words,
};

/// The pause between the moves of a certain win that is being shown.
const SHOWN_MOVE_TIME: Duration = Duration::from_millis(700);

pub fn plugin(app: &mut App) {
    let is_left = resource_exists::<Sandbox>.and_then(is_closed(Screen::Trying));
    let close = |mut commands: Commands| commands.remove_resource::<Sandbox>();
    app.add_observer(open)
        .add_observer(show_win)
        .add_observer(show_hinted_win)
        .add_systems(
            PreUpdate,
            play_shown_win
                .run_if(in_state(Mode::Trying))
                .in_set(FrameSystems::Tick),
        )
        .add_observer(leave_game.run_if(in_state(Mode::Analysis)))
        .add_observer(try_step.run_if(in_state(Mode::Trying)))
        .add_systems(
            AfterIntent,
            close.run_if(is_left).in_set(IntentSystems::Follow),
        );
}

#[derive(Event, Clone, Debug, PartialEq)]
pub struct StudyBoard(pub Question);

/// Plays the certain win of this tile from this board.
#[derive(Event, Clone, Debug, PartialEq)]
pub struct ShowWin(pub Question, pub u8);

/// A step on a board that is studied. In the analysis of a game, a move opens the sandbox on the board on
/// show.
#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub enum Try {
    Move(Direction),
    /// A move of the certain win that the coach is showing. Any other step stops the showing.
    Shown(Direction),
    Undo,
    Redo,
}

/// Exists while its screen is open.
#[derive(Resource)]
pub struct Sandbox {
    pub game: Game,
    /// A drill's own target, which the moves that are tried from it keep.
    target: Option<u8>,
    /// The move that was really made on the first board.
    played: Option<Direction>,
    /// The target of the win that is being shown, and the time since its last move.
    showing: Option<(u8, Duration)>,
}

impl Sandbox {
    /// A sandbox has a seed of its own. A game's seed would give away that game's next tiles.
    pub(super) fn new(
        Question {
            board,
            fours,
            target,
        }: Question,
        seeds: &mut Seeds,
    ) -> Self {
        Self {
            game: Game::new(seeds.setup_on(board, fours)),
            target,
            played: None,
            showing: None,
        }
    }

    pub(super) fn with_played(self, played: Direction) -> Self {
        Self {
            played: Some(played),
            ..self
        }
    }

    /// The move that was really made on the board on show, if one was.
    pub fn played(&self) -> Option<Direction> {
        self.played.filter(|_| self.game.moves().is_empty())
    }

    pub fn question(&self) -> Question {
        let (board, fours) = (self.game.board(), self.game.setup().rules.fours);
        Question {
            board,
            fours,
            target: self.target,
        }
    }

    pub(super) fn play(&mut self, direction: Direction) -> BoardChange {
        (self.game.play(direction)).map_or(BoardChange::Blocked(direction), BoardChange::Played)
    }
}

fn open(event: On<StudyBoard>, mut seeds: ResMut<Seeds>, mut commands: Commands) {
    commands.insert_resource(Sandbox::new(event.0, &mut seeds));
    commands.trigger(Navigate::Open(Screen::Trying));
}

fn show_win(
    event: On<ShowWin>,
    sandbox: Option<ResMut<Sandbox>>,
    mut seeds: ResMut<Seeds>,
    mut commands: Commands,
) {
    let (question, showing) = (event.0, Some((event.1, Duration::ZERO)));
    match sandbox {
        Some(mut sandbox) => sandbox.showing = showing,
        None => {
            commands.insert_resource(Sandbox {
                showing,
                ..Sandbox::new(question, &mut seeds)
            });
            commands.trigger(Navigate::Open(Screen::Trying));
        }
    }
}

/// Asking again for a hint that is a certain win shows it.
fn show_hinted_win(
    _: On<AskHint>,
    hint: Res<Hint>,
    current: Res<CurrentGame>,
    mut commands: Commands,
) {
    if let Some(win) = hint.win_to_show() {
        let (board, fours) = (current.game().board(), current.game().setup().rules.fours);
        commands.trigger(ShowWin(Question::new(board, fours), win.target));
    }
}

fn play_shown_win(
    (time, evaluation): (Res<Time>, Res<Evaluation>),
    mut sandbox: If<ResMut<Sandbox>>,
    mut awake: ResMut<Awake>,
    mut commands: Commands,
) {
    let question = sandbox.question();
    let Some((target, waited)) = sandbox.showing.filter(|_| !evaluation.has_failed(question))
    else {
        return;
    };
    awake.stay();
    let next = evaluation.ranking(question).map(|ranking| {
        ranking
            .best()
            .filter(|best| best.win().is_some_and(|win| win.target == target))
    });
    sandbox.showing = match next {
        Some(None) => None,
        Some(Some(best)) if waited >= SHOWN_MOVE_TIME => {
            commands.queue(Intent::from(Try::Shown(best.direction)));
            Some((target, Duration::ZERO))
        }
        _ => Some((target, waited + time.delta())),
    };
}

fn leave_game(
    event: On<Try>,
    replay: Res<Replay>,
    (mut seeds, mut notice): (ResMut<Seeds>, ResMut<Notice>),
    mut changes: MessageWriter<BoardChange>,
    mut commands: Commands,
) {
    match (*event, replay.question()) {
        (Try::Move(direction), Some(question)) => {
            let mut sandbox = Sandbox::new(question, &mut seeds);
            changes.write(sandbox.play(direction));
            if !sandbox.game.moves().is_empty() {
                commands.insert_resource(sandbox);
                commands.trigger(Navigate::Open(Screen::Trying));
            }
        }
        (_, None) if !replay.record.game.board().is_over() => notice.news(words::LAST_BOARD_OPEN),
        _ => {}
    }
}

fn try_step(event: On<Try>, mut sandbox: ResMut<Sandbox>, mut changes: MessageWriter<BoardChange>) {
    sandbox
        .showing
        .take_if(|_| !matches!(*event, Try::Shown(_)));
    changes.write_batch(match *event {
        Try::Move(direction) | Try::Shown(direction) => Some(sandbox.play(direction)),
        Try::Undo => sandbox.game.undo().map(BoardChange::Undone),
        Try::Redo => sandbox.game.redo().map(BoardChange::Played),
    });
}
