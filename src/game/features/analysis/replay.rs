//! Steps through a game, and plays it at a chosen speed. The place in the game is its own undo and redo.

use crate::game::{
    features::{
        saved_games::{Resume, Source, StartGame},
        study::{Sandbox, ShowsGame, Try},
    },
    prelude::*,
};

/// The speeds of a replay, as multiples of the slowest.
pub const SPEEDS: [u32; 5] = [1, 2, 5, 20, 200];
const SLOWEST_MOVES_A_SECOND: f32 = 3.0;

pub fn plugin(app: &mut App) {
    app.add_observer(control)
        .add_observer(play_on)
        .add_observer(leave_game)
        .add_observer(pause_when_covered)
        .add_systems(PreUpdate, keep_time.in_set(FrameSystems::Tick));
}

#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub enum ReplayControl {
    PlayOrPause,
    /// The moves that are due by the clock.
    Advance(usize),
    StepBack,
    StepForward,
    /// Goes to the board after this many moves, or to the last.
    Seek(usize),
    Speed(u32),
}

/// Takes the game over from the board on show.
#[derive(Event, Clone, Debug, PartialEq)]
pub struct PlayOn;

/// The analysis screen, with its game.
#[derive(Component)]
#[require(ShowsGame)]
pub struct Replay {
    pub record: Record,
    /// The time of each of the first moves in milliseconds, if the game came with them.
    pub times: Vec<u32>,
    pub is_playing: bool,
    pub speed: u32,
    source: Source,
    /// The fraction of the next move's time that has passed.
    moves_due: f32,
}

impl Replay {
    /// A replay that is paused on its last board.
    pub fn new(mut record: Record, source: Source) -> Self {
        record.game.forget_undone();
        Self {
            times: record.times.of(record.game.line()),
            record,
            is_playing: false,
            speed: SPEEDS[0],
            source,
            moves_due: 0.0,
        }
    }

    /// How many moves led to the board on show.
    pub fn position(&self) -> usize {
        self.record.game.moves().len()
    }

    /// The question for the coach. The last board has none: that is the game's next move, and help with it must mark the game.
    pub fn question(&self) -> Option<Question> {
        (!self.is_at_end()).then_some(Question::of(&self.record.game))
    }

    pub fn is_at_end(&self) -> bool {
        self.record.game.next_move().is_none()
    }
}

fn keep_time(
    time: Res<Time>,
    mut replay: Single<&mut Replay>,
    mut awake: ResMut<Awake>,
    mut commands: Commands,
) {
    if !replay.is_playing {
        return;
    }
    awake.stay();
    let due = replay.moves_due + time.delta_secs() * SLOWEST_MOVES_A_SECOND * replay.speed as f32;
    replay.moves_due = due.fract();
    if due >= 1.0 {
        commands.queue(Intent::from(ReplayControl::Advance(due as usize)));
    }
}

fn control(
    control: On<ReplayControl>,
    mut replay: Single<&mut Replay>,
    mut changes: MessageWriter<BoardChange>,
) {
    use ReplayControl::*;
    let (position, is_at_end) = (replay.position(), replay.is_at_end());
    let game = &mut replay.record.game;
    match *control {
        // With more than one move a frame, tweens could not be followed.
        Advance(moves @ 2..) => game.seek(position + moves),
        Advance(_) | StepForward => _ = changes.write_batch(game.redo().map(BoardChange::Played)),
        StepBack => _ = changes.write_batch(game.undo().map(BoardChange::Undone)),
        Seek(moves) => game.seek(moves),
        PlayOrPause if is_at_end => game.seek(0),
        PlayOrPause => {}
        Speed(speed) => replay.speed = speed,
    }
    replay.is_playing = !replay.is_at_end()
        && match *control {
            PlayOrPause => !replay.is_playing,
            StepBack | StepForward | Seek(_) => false,
            Advance(_) | Speed(_) => replay.is_playing,
        };
}

/// Playing on from the last board resumes the game itself, since a copy would allow a retry with no mark.
fn play_on(_: On<PlayOn>, replay: Single<&Replay>, mut commands: Commands) {
    if replay.is_at_end() {
        return commands.trigger(Resume(replay.source));
    }
    let mut record = replay.record.branch(replay.position());
    // The coach's ranking of this board has been on show.
    record.marks.coach = true;
    commands.trigger(StartGame::from(record));
}

fn pause_when_covered(_: On<Remove, TopScreen>, mut replay: Single<&mut Replay>) {
    replay.is_playing = false;
}

/// A move that is tried opens the sandbox on the board on show.
fn leave_game(
    event: On<Try>,
    replay: Single<&Replay, With<TopScreen>>,
    (mut seeds, mut notice): (ResMut<Seeds>, ResMut<Notice>),
    mut changes: MessageWriter<BoardChange>,
    mut commands: Commands,
) {
    match (*event, replay.question()) {
        (Try::Move(direction), Some(question)) => {
            let mut sandbox = Sandbox::new(question, &mut seeds);
            changes.write(sandbox.play(direction));
            if !sandbox.game.moves().is_empty() {
                commands.spawn(sandbox);
            }
        }
        (_, None) if !replay.record.game.board().is_over() => notice.news(words::LAST_BOARD_OPEN),
        _ => {}
    }
}
