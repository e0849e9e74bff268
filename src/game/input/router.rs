//! The one place where input becomes intent. Each mode has a function.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{
    bindings,
    gestures::Gestures,
    raw::{Chord, Input, InputQueue},
    signal::Signal,
};
use crate::{
    game::{
        advice::{Help, Pace},
        app::{FrameSystems, Intent, Mode, Navigate, Notice},
        history::NewGame,
        results::ToggleResult,
        settings::{ActiveSettings, ChangeSetting, Keyboard},
        study::{AnalysisControl, Answer, Edit, Evaluation, Place, ReplayControl, Stage, Try},
        turn::{Move, Redo},
        ui::{Focus, MoveFocus, Page, PageKind, Scroll},
    },
    rules::Direction,
    storage::KeyCommand,
};

pub fn plugin(app: &mut App) {
    app.add_systems(PreUpdate, route_each_input.in_set(FrameSystems::Route));
}

/// An input's intents are carried out before the next is read, since they may change the mode.
fn route_each_input(world: &mut World) -> Result {
    while let Some(input) = world.resource_mut::<InputQueue>().pop_front() {
        for signal in world.run_system_cached_with(read_signals, input)? {
            world.run_system_cached_with(route, signal)?;
        }
    }
    Ok(())
}

/// The signals of an input. There is usually one, but two thumbs can complete two swipes at once.
fn read_signals(
    In(input): In<Input>,
    (mode, page): (Res<State<Mode>>, Res<Page>),
    (settings, mut keyboard): (Res<ActiveSettings>, ResMut<Keyboard>),
    mut gestures: Gestures,
) -> Vec<Signal> {
    let signal = match input {
        Input::Pointer(pointer) => return gestures.follow(pointer),
        Input::Key(key) => {
            if key.chord == Chord::None {
                keyboard.learn(&key.press);
            }
            bindings::of_key(&key, **mode, &settings.keys)
        }
        Input::Pad(button) => Some(bindings::of_pad_button(button)),
        Input::Wheel(pixels) => Some(Signal::request(Scroll::By(pixels))),
        Input::Press(control) => page.intent_of(control).map(Signal::Request),
        Input::Slide { control, value } => page
            .slider(control)
            .map(|slider| Signal::Request((slider.intent_at)(value))),
        Input::Request(intent) => Some(Signal::Request(intent)),
    };
    Vec::from_iter(signal)
}

fn route(
    In(signal): In<Signal>,
    mode: Res<State<Mode>>,
    shown: Shown,
    mut notice: ResMut<Notice>,
    mut commands: Commands,
) {
    // Back closes one thing at a time, and a notice that waits for the player comes first.
    if signal == Signal::Back && notice.is_waiting() {
        return notice.dismiss();
    }
    if signal == Signal::Back || notice.has_been_read() {
        notice.dismiss();
    }
    // Enter and Space must not press a button that was focused before the player turned to the board.
    let is_for_board = signal.direction().is_some() || matches!(signal, Signal::Typed(_));
    let leaves_focus = match **mode {
        Mode::Play | Mode::Autoplay => shown.page.kind == PageKind::Toolbar,
        Mode::Trying | Mode::Editor | Mode::Puzzle | Mode::Drill | Mode::Follow => true,
        Mode::Analysis | Mode::Screen | Mode::NewKey => false,
    };
    if is_for_board && leaves_focus && shown.focus.0.is_some() {
        commands.queue(Intent::from(MoveFocus::Away));
    }
    let intents = match **mode {
        Mode::Play => in_play(signal, &shown),
        Mode::Analysis => Vec::from_iter(in_analysis(signal, &shown)),
        Mode::Trying => Vec::from_iter(in_trying(signal, &shown)),
        Mode::Editor => Vec::from_iter(in_editor(signal, &shown)),
        Mode::Puzzle => Vec::from_iter(in_puzzle(signal, &shown)),
        Mode::Drill => Vec::from_iter(in_drill(signal, &shown)),
        Mode::Follow => Vec::from_iter(in_follow(signal, &shown)),
        Mode::Autoplay => in_autoplay(signal, &shown),
        Mode::Screen | Mode::NewKey => Vec::from_iter(on_screen(signal, &shown)),
    };
    intents
        .into_iter()
        .for_each(|intent| commands.queue(intent));
}

fn in_play(signal: Signal, shown: &Shown) -> Vec<Intent> {
    let slide = |direction| vec![Move(direction).into()];
    match signal {
        Signal::Swipe(direction) => slide(direction),
        Signal::Command(command) => match command {
            KeyCommand::Left => slide(Direction::Left),
            KeyCommand::Right => slide(Direction::Right),
            KeyCommand::Up => slide(Direction::Up),
            KeyCommand::Down => slide(Direction::Down),
            KeyCommand::Undo => vec![Help::Undo.into()],
            KeyCommand::Redo => vec![Redo.into()],
            KeyCommand::Hint => vec![Help::Hint.into()],
            KeyCommand::Autoplay => vec![Help::Autoplay(Pace::Slow).into()],
            KeyCommand::NewGame => vec![NewGame::SameRules.into()],
            KeyCommand::Mute => vec![ChangeSetting::ToggleMute.into()],
            KeyCommand::FullScreen => vec![ChangeSetting::ToggleFullScreen.into()],
        },
        Signal::Confirm => Vec::from_iter(shown.confirmed()),
        Signal::Back => Vec::from_iter(shown.page.on_back.clone()),
        Signal::Request(intent) | Signal::Typed(intent) => vec![intent],
        Signal::Cell(_) => vec![ToggleResult.into()],
        Signal::Unbound => Vec::new(),
    }
}

/// The keys go through the game, and a swipe tries a move.
fn in_analysis(signal: Signal, shown: &Shown) -> Option<Intent> {
    use {KeyCommand as Key, Signal::*};
    Some(match signal {
        Command(Key::Left | Key::Undo) => ReplayControl::StepBack.into(),
        Command(Key::Right | Key::Redo) => ReplayControl::StepForward.into(),
        Command(Key::Up) => AnalysisControl::PreviousMoment.into(),
        Command(Key::Down) => AnalysisControl::NextMoment.into(),
        Command(Key::Autoplay) => ReplayControl::PlayOrPause.into(),
        Command(Key::Hint) => Try::Move(shown.best_move()?).into(),
        Swipe(direction) => Try::Move(direction).into(),
        other => anywhere(other, shown)?,
    })
}

fn in_trying(signal: Signal, shown: &Shown) -> Option<Intent> {
    Some(match signal {
        _ if let Some(direction) = signal.direction() => Try::Move(direction).into(),
        Signal::Command(KeyCommand::Undo) => Try::Undo.into(),
        Signal::Command(KeyCommand::Redo) => Try::Redo.into(),
        Signal::Command(KeyCommand::Hint) => Try::Move(shown.best_move()?).into(),
        other => anywhere(other, shown)?,
    })
}

fn in_editor(signal: Signal, shown: &Shown) -> Option<Intent> {
    Some(match signal {
        _ if let Some(direction) = signal.direction() => Edit::Step(direction).into(),
        Signal::Cell(cell) => Edit::Choose(cell).into(),
        Signal::Command(KeyCommand::Undo) => Edit::Erase.into(),
        Signal::Command(KeyCommand::Hint) => Edit::Raise.into(),
        other => anywhere(other, shown)?,
    })
}

fn in_puzzle(signal: Signal, shown: &Shown) -> Option<Intent> {
    Some(match signal {
        _ if let Some(direction) = signal.direction() => Answer::Slide(direction).into(),
        Signal::Command(KeyCommand::Hint) => Answer::GiveUp.into(),
        other => anywhere(other, shown)?,
    })
}

fn in_drill(signal: Signal, shown: &Shown) -> Option<Intent> {
    match signal.direction() {
        Some(direction) => Some(Try::Move(direction).into()),
        None => anywhere(signal, shown),
    }
}

fn in_follow(signal: Signal, shown: &Shown) -> Option<Intent> {
    match signal {
        Signal::Cell(cell) => Some(Place::On(cell).into()),
        other => in_trying(other, shown),
    }
}

/// Anything but its own buttons stops it. A key that has a use in play then does that too.
fn in_autoplay(signal: Signal, shown: &Shown) -> Vec<Intent> {
    let stop = Intent::from(Navigate::Back);
    match signal {
        Signal::Request(intent) | Signal::Typed(intent) => vec![intent],
        Signal::Confirm => vec![shown.confirmed().unwrap_or(stop)],
        Signal::Command(KeyCommand::Autoplay)
        | Signal::Back
        | Signal::Cell(_)
        | Signal::Unbound => vec![stop],
        Signal::Command(_) | Signal::Swipe(_) => {
            [stop].into_iter().chain(in_play(signal, shown)).collect()
        }
    }
}

fn on_screen(signal: Signal, shown: &Shown) -> Option<Intent> {
    match (&signal, signal.direction()) {
        (Signal::Command(_), Some(direction)) => Some(MoveFocus::Towards(direction).into()),
        _ => anywhere(signal, shown),
    }
}

/// The signals that work on every screen.
fn anywhere(signal: Signal, shown: &Shown) -> Option<Intent> {
    use {KeyCommand as Key, Signal::*};
    Some(match signal {
        Command(Key::Mute) => ChangeSetting::ToggleMute.into(),
        Command(Key::FullScreen) => ChangeSetting::ToggleFullScreen.into(),
        Confirm => shown.confirmed()?,
        Back => shown.page.on_back.clone()?,
        Request(intent) | Typed(intent) => intent,
        Command(_) | Swipe(_) | Cell(_) | Unbound => return None,
    })
}

#[derive(SystemParam)]
struct Shown<'w> {
    page: Res<'w, Page>,
    focus: Res<'w, Focus>,
    stage: Stage<'w>,
    evaluation: Res<'w, Evaluation>,
}

impl Shown<'_> {
    fn best_move(&self) -> Option<Direction> {
        Some(
            self.evaluation
                .ranking(self.stage.question()?)?
                .best()?
                .direction,
        )
    }

    fn confirmed(&self) -> Option<Intent> {
        match self.focus.0 {
            Some(index) => self.page.intent_of(self.page.id_of(index)),
            None => self.page.on_confirm.clone(),
        }
    }
}
