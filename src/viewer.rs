//! Watching a game on the board. The game in play waits, untouched.

use std::sync::Arc;

use bevy::prelude::*;

use crate::{
    action::{Action, ActionQueue, ViewerAction},
    app::{Act, ActSystems, FrameSystems},
    record::Record,
    rules::Direction,
    turn::{BoardChange, Session},
    view::idle::Awake,
};

/// Each speed as a multiple of the first.
pub const SPEEDS: [u32; 5] = [1, 2, 5, 20, 200];
const SLOWEST_MOVES_A_SECOND: f32 = 3.0;

pub fn plugin(app: &mut App) {
    app.init_resource::<Viewer>()
        .add_systems(PreUpdate, keep_time.in_set(FrameSystems::Input))
        .add_systems(Act, take_over_controls.in_set(ActSystems::Redirect))
        .add_systems(Act, (open_and_close, operate).in_set(ActSystems::Resolve));
}

#[derive(Resource, Default)]
pub struct Viewer(pub Option<Watching>);

pub struct Watching {
    pub record: Record,
    pub is_playing: bool,
    /// An index into [`SPEEDS`].
    pub speed: usize,
    /// The part of a move that the clock has gathered.
    moves_due: f32,
}

fn keep_time(
    time: Res<Time>,
    mut viewer: ResMut<Viewer>,
    mut queue: ResMut<ActionQueue>,
    mut awake: ResMut<Awake>,
) {
    let Some(watching) = viewer.0.as_mut().filter(|watching| watching.is_playing) else {
        return;
    };
    awake.stay();
    watching.moves_due +=
        time.delta_secs() * SLOWEST_MOVES_A_SECOND * SPEEDS[watching.speed] as f32;
    let moves = watching.moves_due as usize;
    watching.moves_due = watching.moves_due.fract();
    if moves > 0 {
        queue.push_front(Action::Viewer(ViewerAction::Advance(moves)));
    }
}

/// The keys of play work the viewer while it is open.
pub fn take_over_controls(mut action: ResMut<Action>, viewer: Res<Viewer>) {
    let Some(watching) = &viewer.0 else {
        return;
    };
    let viewer_action = match *action {
        Action::Move(Direction::Left) | Action::Undo => ViewerAction::StepBack,
        Action::Move(Direction::Right) | Action::Redo => ViewerAction::StepForward,
        Action::Move(Direction::Up) => ViewerAction::Speed(watching.speed + 1),
        Action::Move(Direction::Down) => ViewerAction::Speed(watching.speed.saturating_sub(1)),
        Action::Viewer(ViewerAction::PlayOn) => {
            *action = Action::Start(Arc::new(watching.record.branch()));
            return;
        }
        // The coach speaks of the game in play, which is out of sight.
        Action::Hint | Action::Autoplay(_) => ViewerAction::Close,
        _ => return,
    };
    *action = Action::Viewer(viewer_action);
}

fn open_and_close(
    action: Res<Action>,
    session: Res<Session>,
    mut viewer: ResMut<Viewer>,
    mut changes: MessageWriter<BoardChange>,
) {
    match &*action {
        Action::Watch(record) => {
            let mut record = (**record).clone();
            record.game.forget_undone();
            record.game.seek(0);
            changes.write(BoardChange::Replaced(record.game.board()));
            viewer.0 = Some(Watching {
                record,
                is_playing: true,
                speed: 0,
                moves_due: 0.0,
            });
        }
        Action::Viewer(ViewerAction::Close) if viewer.0.take().is_some() => {
            changes.write(BoardChange::Replaced(session.game().board()));
        }
        Action::Start(_) | Action::Resume(_) => viewer.0 = None,
        _ => {}
    }
}

fn operate(
    action: Res<Action>,
    mut viewer: ResMut<Viewer>,
    mut changes: MessageWriter<BoardChange>,
) {
    use ViewerAction::*;
    let (Action::Viewer(action), Some(watching)) = (&*action, &mut viewer.0) else {
        return;
    };
    let game = &mut watching.record.game;
    let (played, is_at_end) = (game.moves().len(), game.next_move().is_none());
    let mut jump_to = |moves: usize| {
        game.seek(moves);
        Some(BoardChange::Jumped(game.board()))
    };
    changes.write_batch(match *action {
        // Past a move a frame, tweens would only smear.
        Advance(moves @ 2..) => jump_to(played + moves),
        Seek(moves) if moves != played => jump_to(moves),
        PlayOrPause if is_at_end && !watching.is_playing => jump_to(0),
        Advance(_) | StepForward => game.redo().map(BoardChange::Played),
        StepBack => game.undo().map(BoardChange::Undone),
        _ => None,
    });
    match *action {
        PlayOrPause => watching.is_playing ^= true,
        StepBack | StepForward | Seek(_) => watching.is_playing = false,
        Speed(speed) => watching.speed = speed.min(SPEEDS.len() - 1),
        Advance(_) | PlayOn | Close => {}
    }
    watching.is_playing &= game.next_move().is_some();
}
