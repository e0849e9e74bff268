//! Lets the coach play, until the game ends or the player takes it back.
//!
//! Autoplay is a screen in the toolbar's place. The coach plays ahead on its own copy of the game, and each
//! of its moves is then made by the same intent as a player's.

use std::collections::VecDeque;

use crate::{
    coach::worker::{Job, Reply},
    game::{
        features::{
            accessibility::Announcements,
            saving::{CurrentSave, MarkCoached},
            study::{Asker, CoachLink, CoachReply, reply_to},
        },
        prelude::*,
    },
};

const ASKER: Asker = Asker("autoplay");

pub fn plugin(app: &mut App) {
    let is_finished = any_with_component::<Autoplay>.and_then(in_state(GameState::Over));
    app.add_screen::<Autoplay, _>(page)
        .add_observer(start.run_if(in_state(GameState::Playing)))
        .add_observer(next_pace)
        .add_observer(close)
        .add_systems(
            RouteInput,
            stop_on_input
                .after(RouteSystems::Watch)
                .before(RouteSystems::Claim),
        )
        .add_systems(
            PreUpdate,
            (play, stop.run_if(is_finished))
                .chain()
                .in_set(FrameSystems::Tick),
        );
}

#[derive(Event, Clone, Debug, PartialEq)]
pub struct StartAutoplay(pub Pace);

#[derive(Event, Clone, Debug, PartialEq)]
struct NextPace;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pace {
    Slow,
    Brisk,
    Fast,
    Fastest,
}

#[derive(Component)]
#[require(ClosesWhenCovered)]
struct Autoplay {
    pace: Pace,
    /// The moves that the coach has chosen, and that are not yet made.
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

    /// The number of moves in one job. It is small enough that a hint need not wait long behind them.
    fn moves_asked_at_once(self) -> usize {
        if self == Self::Fastest { 32 } else { 2 }
    }
}

fn start(
    event: On<StartAutoplay>,
    (current, save): (Res<CurrentGame>, Res<CurrentSave>),
    mut link: ResMut<CoachLink>,
    mut unsaid: ResMut<Announcements>,
    mut commands: Commands,
) {
    let code = Some(save.record(&current).to_code());
    link.ask(ASKER, Job::Play { code, moves: 1 });
    unsaid.push(words::SAID_AUTOPLAY_STARTED);
    commands.trigger(Navigate::ToBoard);
    commands.spawn(Autoplay {
        pace: event.0,
        ready: VecDeque::new(),
        is_asking: true,
        last_move: Duration::ZERO,
    });
}

fn next_pace(_: On<NextPace>, mut autoplay: Single<&mut Autoplay>) {
    autoplay.pace = Pace::ALL[(autoplay.pace as usize + 1) % Pace::ALL.len()];
}

fn play(
    mut replies: MessageReader<CoachReply>,
    autoplay: Option<Single<&mut Autoplay>>,
    (time, save): (Res<Time<Real>>, Res<CurrentSave>),
    mut link: ResMut<CoachLink>,
    mut awake: ResMut<Awake>,
    mut commands: Commands,
) {
    let (reply, Some(mut autoplay)) = (reply_to(ASKER, &mut replies), autoplay) else {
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
        if !save.marks.coach {
            commands.trigger(MarkCoached);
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
            ASKER,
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

/// Anything but autoplay's own buttons stops it. A key that has a use in play then does that too.
fn stop_on_input(mut routing: Routing, _: Single<&Autoplay>, mut commands: Commands) {
    routing.claim(|signal| {
        let only_stops = matches!(
            signal,
            Signal::Command(KeyCommand::Autoplay) | Signal::Cell(_) | Signal::Unbound
        );
        only_stops.then(|| Navigate::Back.into())
    });
    if let Some(Signal::Command(_) | Signal::Swipe(_)) = routing.signal() {
        commands.queue(Intent::from(Navigate::Back));
    }
}

fn close(_: On<Remove, Autoplay>, mut link: ResMut<CoachLink>, mut unsaid: ResMut<Announcements>) {
    link.cancel(ASKER);
    unsaid.push(words::SAID_AUTOPLAY_STOPPED);
}

fn page(autoplay: Single<&Autoplay>) -> Page {
    let pace = match autoplay.pace {
        Pace::Slow => words::PACE_SLOW,
        Pace::Brisk => words::PACE_BRISK,
        Pace::Fast => words::PACE_FAST,
        Pace::Fastest => words::PACE_FASTEST,
    };
    let stop = Control::new(words::AUTOPLAY_STOP, Navigate::Back).primary();
    let blocks = vec![
        buttons([stop, Control::new(words::pace(pace), NextPace)]),
        Block::Note(words::AUTOPLAY_LINE),
    ];
    let page = Page {
        plays_itself: true,
        ..Page::new(PageKind::Toolbar, words::AUTOPLAY, blocks)
    };
    page.on_confirm(Navigate::Back).on_back(Navigate::Back)
}
