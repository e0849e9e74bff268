//! Trying moves from any board, with tiles of its own. Nothing here is saved.

use bevy::prelude::*;

use super::replay::Replay;
use crate::{
    coach::worker::Question,
    game::{
        app::{AfterIntent, IntentSystems, Mode, Navigate, Notice, Screen, Seeds, is_closed},
        turn::BoardChange,
    },
    rules::{Direction, Game},
    text::words,
};

pub fn plugin(app: &mut App) {
    let is_left = resource_exists::<Sandbox>.and_then(is_closed(Screen::Trying));
    let close = |mut commands: Commands| commands.remove_resource::<Sandbox>();
    app.add_observer(open)
        .add_observer(leave_game.run_if(in_state(Mode::Analysis)))
        .add_observer(try_step.run_if(in_state(Mode::Trying)))
        .add_systems(
            AfterIntent,
            close.run_if(is_left).in_set(IntentSystems::Follow),
        );
}

#[derive(Event, Clone, Debug, PartialEq)]
pub struct StudyBoard(pub Question);

/// From the analysis of a game, a move opens the sandbox on the board on show.
#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub enum Try {
    Move(Direction),
    Undo,
    Redo,
}

/// Exists while its screen is open.
#[derive(Resource)]
pub struct Sandbox {
    pub game: Game,
}

impl Sandbox {
    /// Not with the seed of any game, whose next tiles that would give away.
    pub(super) fn new(Question { board, fours }: Question, seeds: &mut Seeds) -> Self {
        Self {
            game: Game::new(seeds.setup_on(board, fours)),
        }
    }

    pub fn question(&self) -> Question {
        let (board, fours) = (self.game.board(), self.game.setup().rules.fours);
        Question { board, fours }
    }

    pub(super) fn play(&mut self, direction: Direction) -> BoardChange {
        (self.game.play(direction)).map_or(BoardChange::Blocked(direction), BoardChange::Played)
    }
}

fn open(event: On<StudyBoard>, mut seeds: ResMut<Seeds>, mut commands: Commands) {
    commands.insert_resource(Sandbox::new(event.0, &mut seeds));
    commands.trigger(Navigate::Open(Screen::Trying));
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
    changes.write_batch(match *event {
        Try::Move(direction) => Some(sandbox.play(direction)),
        Try::Undo => sandbox.game.undo().map(BoardChange::Undone),
        Try::Redo => sandbox.game.redo().map(BoardChange::Played),
    });
}
