//! The coach plays, until the game ends or the player takes it back.

use std::{collections::VecDeque, time::Duration};

use bevy::prelude::*;

use super::link::{Asker, CoachLink, CoachReply, reply_to};
use crate::{
    coach::worker::{Job, Reply},
    game::{
        app::{Awake, FrameSystems, Intent, Mode, Navigate, Screen},
        turn::{CurrentGame, GameState, Mark, Move},
    },
    rules::Direction,
};

pub fn plugin(app: &mut App) {
    let is_finished = in_state(Mode::Autoplay).and_then(in_state(GameState::Over));
    app.add_observer(start.run_if(in_state(GameState::Playing)))
        .add_observer(next_pace)
        .add_systems(
            PreUpdate,
            (play, stop.run_if(is_finished))
                .chain()
                .in_set(FrameSystems::Tick),
        )
        .add_systems(OnExit(Mode::Autoplay), cancel_job);
}

#[derive(Event, Clone, Debug, PartialEq)]
pub struct StartAutoplay(pub Pace);

#[derive(Event, Clone, Debug, PartialEq)]
pub struct NextPace;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pace {
    Slow,
    Brisk,
    Fast,
    Fastest,
}

/// Exists in [`Mode::Autoplay`].
#[derive(Resource)]
pub struct Autoplay {
    pub pace: Pace,
    ready: VecDeque<Direction>,
    is_asking: bool,
    last_move: Duration,
}

impl Pace {
    pub const ALL: [Self; 4] = [Self::Slow, Self::Brisk, Self::Fast, Self::Fastest];

    fn between_moves(self) -> Duration {
        Duration::from_millis(match self {
            Self::Slow => 500,
            Self::Brisk => 160,
            Self::Fast => 40,
            Self::Fastest => 0,
        })
    }

    /// Few enough that a hint need not wait long behind them.
    fn moves_asked_at_once(self) -> usize {
        if self == Self::Fastest { 32 } else { 2 }
    }
}

fn start(
    event: On<StartAutoplay>,
    current: Res<CurrentGame>,
    mut link: ResMut<CoachLink>,
    mut commands: Commands,
) {
    link.ask(
        Asker::Autoplay,
        Job::Play {
            code: Some(current.record().to_code()),
            moves: 1,
        },
    );
    commands.insert_resource(Autoplay {
        pace: event.0,
        ready: VecDeque::new(),
        is_asking: true,
        last_move: Duration::ZERO,
    });
    commands.trigger(Navigate::ToBoard);
    commands.trigger(Navigate::Open(Screen::Autoplay));
}

fn next_pace(_: On<NextPace>, mut autoplay: If<ResMut<Autoplay>>) {
    autoplay.pace = Pace::ALL[(autoplay.pace as usize + 1) % Pace::ALL.len()];
}

fn play(
    mut replies: MessageReader<CoachReply>,
    autoplay: Option<ResMut<Autoplay>>,
    (time, current): (Res<Time<Real>>, Res<CurrentGame>),
    mut link: ResMut<CoachLink>,
    mut awake: ResMut<Awake>,
    mut commands: Commands,
) {
    let (reply, Some(mut autoplay)) = (reply_to(Asker::Autoplay, &mut replies), autoplay) else {
        return;
    };
    match reply {
        Some(Reply::Moves(moves)) => {
            autoplay.ready.extend(moves);
            autoplay.is_asking = false;
        }
        Some(_) => return stop(commands),
        None => {}
    }
    awake.stay();
    let pace = autoplay.pace;
    if !autoplay.ready.is_empty() && time.elapsed() - autoplay.last_move >= pace.between_moves() {
        autoplay.last_move = time.elapsed();
        if !current.record().marks.coach {
            commands.trigger(Mark::Coached);
        }
        let count = if pace == Pace::Fastest {
            autoplay.ready.len()
        } else {
            1
        };
        for direction in autoplay.ready.drain(..count) {
            commands.queue(Intent::from(Move(direction)));
        }
    }
    if autoplay.ready.is_empty() && !autoplay.is_asking {
        autoplay.is_asking = true;
        link.ask(
            Asker::Autoplay,
            Job::Play {
                code: None,
                moves: pace.moves_asked_at_once(),
            },
        );
    }
}

fn stop(mut commands: Commands) {
    commands.queue(Intent::from(Navigate::ToBoard));
}

fn cancel_job(mut link: ResMut<CoachLink>, mut commands: Commands) {
    link.cancel(Asker::Autoplay);
    commands.remove_resource::<Autoplay>();
}
