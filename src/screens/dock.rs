//! What stands beside the board: the toolbar, the viewer's controls, or a panel.

use super::{Facts, Screen};
use crate::{
    action::{Action, Source, Use, ViewerAction},
    coaching::{Hint, Pace},
    turn::GameState,
    viewer::{SPEEDS, Watching},
    widgets::{Block, Control, Icon, Page, PageKind, Slider},
    words,
};

const OPEN_MENU: Action = Action::Open(Screen::Menu);

pub fn page(facts: &Facts) -> Page {
    if let Some(watching) = &facts.viewer.0 {
        return viewer(watching);
    }
    if let Some(pace) = facts.autoplay.pace {
        return autoplay(pace);
    }
    let game = facts.session.game();
    let new_game = Control::new(words::NEW_GAME, Action::NewGame(None));
    let undo =
        Control::icon(Icon::Undo, words::UNDO, Action::Undo).enabled_if(!game.moves().is_empty());
    let menu = Control::icon(Icon::Menu, words::MENU, OPEN_MENU);
    let moves = words::move_count(words::number(game.moves().len() as u64));

    match (facts.state.get(), facts.celebration.showing) {
        (GameState::Over, is_won) => {
            let first = match facts.session.record().daily {
                Some(_) => Control::new(words::DAILY_RESULT_BUTTON, Action::Open(Screen::Daily)),
                None => new_game,
            };
            let review = Control::new(words::REVIEW, Action::Use(Source::Current, Use::Review));
            let buttons = vec![
                first.primary(),
                review.enabled_if(undo.is_enabled),
                undo,
                menu,
            ];
            match is_won {
                true => panel(words::YOU_WIN, words::GAME_OVER, buttons),
                false => panel(words::GAME_OVER, &moves, buttons),
            }
        }
        (GameState::Playing, true) => {
            let keep_going = Control::new(words::KEEP_GOING, Action::KeepGoing);
            Page {
                on_back: Action::KeepGoing,
                ..panel(
                    words::YOU_WIN,
                    &moves,
                    vec![keep_going.primary(), new_game, menu],
                )
            }
        }
        (GameState::Playing, false) => {
            let redo = Control::icon(Icon::Redo, words::REDO, Action::Redo)
                .enabled_if(game.next_move().is_some());
            let hint = Control::icon(Icon::Hint, words::HINT, Action::Hint);
            let buttons = vec![new_game.primary(), undo, redo, hint, menu];
            Page {
                blocks: vec![Block::Buttons(buttons), Block::Note(status_line(facts))],
                on_back: OPEN_MENU,
                ..Page::default()
            }
        }
    }
}

/// The line on the controls, unless there is something more pressing to say.
fn status_line(facts: &Facts) -> String {
    if let Hint::Shown(direction) = *facts.hint {
        return words::hint_line(direction.name());
    }
    let record = facts.session.record();
    let marks = record.marks.names(record.game.setup());
    match record.daily {
        _ if facts.save_error.0.is_some() => words::NOT_SAVED.into(),
        _ if !marks.is_empty() && (record.marks.coach || !record.game.moves().is_empty()) => {
            words::assisted_line(marks.join(", "))
        }
        Some(date) => words::daily_line(date),
        None => words::CONTROLS_LINE.into(),
    }
}

/// Enter presses the first button.
fn panel(headline: &str, aside: &str, buttons: Vec<Control>) -> Page {
    Page {
        kind: PageKind::Panel,
        title: headline.into(),
        on_confirm: buttons[0].action.clone(),
        on_back: OPEN_MENU,
        blocks: vec![
            Block::Headline(headline.into(), aside.into()),
            Block::Buttons(buttons),
        ],
    }
}

/// Every action but the speed's stops autoplay, so Stop needs none of its own.
fn autoplay(pace: Pace) -> Page {
    let buttons = vec![
        Control::new(words::AUTOPLAY_STOP, Action::Nothing).primary(),
        Control::new(words::pace(pace.name()), Action::Autoplay(pace.next())),
    ];
    Page {
        title: words::AUTOPLAY.into(),
        blocks: vec![
            Block::Buttons(buttons),
            Block::Note(words::AUTOPLAY_LINE.into()),
        ],
        ..Page::default()
    }
}

fn viewer(watching: &Watching) -> Page {
    use ViewerAction::*;
    let game = &watching.record.game;
    let button = |icon, label, action| Control::icon(icon, label, Action::Viewer(action));
    let slider = Slider {
        control: Control::new(words::REPLAY_POSITION, Action::Nothing),
        value: game.moves().len(),
        most: game.line().len(),
    };
    let next_speed = Action::Viewer(Speed((watching.speed + 1) % SPEEDS.len()));
    let buttons = vec![
        button(Icon::StepBack, words::STEP_BACK, StepBack).enabled_if(slider.value > 0),
        match watching.is_playing {
            true => button(Icon::Pause, words::PAUSE, PlayOrPause),
            false => button(Icon::Play, words::PLAY, PlayOrPause),
        },
        button(Icon::StepForward, words::STEP_FORWARD, StepForward)
            .enabled_if(slider.value < slider.most),
        Control::new(words::speed(SPEEDS[watching.speed]), next_speed),
        Control::new(words::PLAY_ON, Action::Viewer(PlayOn)).primary(),
    ];
    let close = button(Icon::Close, words::CLOSE_REPLAY, Close);
    Page {
        kind: PageKind::Toolbar,
        title: words::REPLAY.into(),
        blocks: vec![Block::Slider(close, slider), Block::Buttons(buttons)],
        on_confirm: Action::Viewer(PlayOrPause),
        on_back: Action::Viewer(Close),
    }
}
