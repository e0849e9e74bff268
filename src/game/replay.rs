//! Watching a game on the board. The game in play waits, untouched.

use bevy::prelude::*;

use super::{
    history::{Lookup, Resume, StartGame},
    idle::Awake,
    intent::Intent,
    navigation::{Mode, Navigate, Screen, Source},
    schedule::FrameSystems,
    turn::{BoardChange, ShowCurrentGame},
};
use crate::record::Record;

/// Each speed as a multiple of the first.
const SPEEDS: [u32; 5] = [1, 2, 5, 20, 200];
const SLOWEST_MOVES_A_SECOND: f32 = 3.0;

pub fn plugin(app: &mut App) {
    app.add_observer(watch)
        .add_observer(control)
        .add_observer(play_on)
        .add_systems(
            PreUpdate,
            keep_time
                .run_if(in_state(Mode::Replay))
                .in_set(FrameSystems::Tick),
        )
        .add_systems(OnExit(Mode::Replay), close);
}

#[derive(Event, Clone, Debug, PartialEq)]
pub struct Watch(pub Source);

#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub enum ReplayControl {
    PlayOrPause,
    Pause,
    /// The moves that are due by the clock.
    Advance(usize),
    StepBack,
    StepForward,
    Seek(usize),
    Faster,
    Slower,
    /// From the fastest, round to the slowest.
    NextSpeed,
}

/// Takes the game over from the board on show.
#[derive(Event, Clone, Debug, PartialEq)]
pub struct PlayOn;

/// Exists in [`Mode::Replay`].
#[derive(Resource)]
pub struct Replay {
    pub record: Record,
    pub is_playing: bool,
    source: Source,
    /// An index into [`SPEEDS`].
    speed: usize,
    /// The part of a move that the clock has gathered.
    moves_due: f32,
}

impl Replay {
    pub fn speed(&self) -> u32 {
        SPEEDS[self.speed]
    }

    pub fn is_at_end(&self) -> bool {
        self.record.game.next_move().is_none()
    }

    fn jump_to(&mut self, moves: usize) -> BoardChange {
        self.record.game.seek(moves);
        BoardChange::Jumped(self.record.game.board())
    }
}

fn watch(
    event: On<Watch>,
    mut lookup: Lookup,
    mut changes: MessageWriter<BoardChange>,
    mut commands: Commands,
) {
    let source = event.0;
    let Some(mut record) = lookup.record(source) else {
        return;
    };
    record.game.forget_undone();
    record.game.seek(0);
    changes.write(BoardChange::Replaced(record.game.board()));
    commands.insert_resource(Replay {
        record,
        is_playing: true,
        source,
        speed: 0,
        moves_due: 0.0,
    });
    // Closing the replay of the game in play leads to that game, and not back to the menu.
    if source == Source::Current {
        commands.trigger(Navigate::ToBoard);
    }
    commands.trigger(Navigate::Open(Screen::Replay));
}

fn keep_time(
    time: Res<Time>,
    mut replay: If<ResMut<Replay>>,
    mut awake: ResMut<Awake>,
    mut commands: Commands,
) {
    if !replay.is_playing {
        return;
    }
    awake.stay();
    let due = replay.moves_due + time.delta_secs() * SLOWEST_MOVES_A_SECOND * replay.speed() as f32;
    replay.moves_due = due.fract();
    if due >= 1.0 {
        commands.queue(Intent::from(ReplayControl::Advance(due as usize)));
    }
}

fn control(
    control: On<ReplayControl>,
    mut replay: If<ResMut<Replay>>,
    mut changes: MessageWriter<BoardChange>,
) {
    use ReplayControl::*;
    let played = replay.record.game.moves().len();
    changes.write_batch(match *control {
        // Past a move a frame, tweens would only smear.
        Advance(moves @ 2..) => Some(replay.jump_to(played + moves)),
        Advance(_) | StepForward => replay.record.game.redo().map(BoardChange::Played),
        StepBack => replay.record.game.undo().map(BoardChange::Undone),
        Seek(moves) => (moves != played).then(|| replay.jump_to(moves)),
        PlayOrPause => (replay.is_at_end() && !replay.is_playing).then(|| replay.jump_to(0)),
        Pause | Faster | Slower | NextSpeed => None,
    });
    match *control {
        PlayOrPause => replay.is_playing ^= true,
        Pause | StepBack | StepForward | Seek(_) => replay.is_playing = false,
        Faster => replay.speed = (replay.speed + 1).min(SPEEDS.len() - 1),
        Slower => replay.speed = replay.speed.saturating_sub(1),
        NextSpeed => replay.speed = (replay.speed + 1) % SPEEDS.len(),
        Advance(_) => {}
    }
    replay.is_playing &= !replay.is_at_end();
}

/// At its end it is still the same game. A copy there would be a free save point.
fn play_on(_: On<PlayOn>, replay: If<Res<Replay>>, mut commands: Commands) {
    match replay.is_at_end() {
        true => commands.trigger(Resume(replay.source)),
        false => commands.trigger(StartGame::from(
            replay.record.branch(replay.record.game.moves().len()),
        )),
    }
}

fn close(mut commands: Commands) {
    commands.remove_resource::<Replay>();
    commands.trigger(ShowCurrentGame);
}
