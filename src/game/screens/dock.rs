//! What stands beside the board: the toolbar, a panel, or the controls of autoplay.

use bevy::prelude::*;

use super::{
    menu::pace_name,
    parts::{buttons, link},
    status_line::StatusLine,
};
use crate::{
    game::{
        advice::{AskHint, Autoplay, NextPace},
        history::NewGame,
        navigation::{Navigate, Screen, Source},
        study::Analyse,
        turn::{Celebration, CurrentGame, GameState, KeepGoing, Redo, Undo},
        ui::{Block, Control, Icon, Page, PageKind},
    },
    text::{Phrase, words},
};

/// The page while no screen is open.
#[derive(Clone, Copy, PartialEq, strum::IntoStaticStr, strum::VariantNames)]
pub enum Dock {
    Toolbar,
    Won,
    Over,
    WonAndOver,
}

pub fn choose(state: Res<State<GameState>>, celebration: Option<Res<Celebration>>) -> Dock {
    match (state.get(), celebration.is_some()) {
        (GameState::Playing, false) => Dock::Toolbar,
        (GameState::Playing, true) => Dock::Won,
        (GameState::Over, false) => Dock::Over,
        (GameState::Over, true) => Dock::WonAndOver,
    }
}

pub fn toolbar(current: Res<CurrentGame>, status: StatusLine) -> Page {
    let redo = Control::icon(Icon::Redo, words::REDO, Redo)
        .enabled_if(current.game().next_move().is_some());
    let hint = Control::icon(Icon::Hint, words::HINT, AskHint);
    let row = buttons([new_game().primary(), undo(&current), redo, hint, menu()]);
    let blocks = vec![row, Block::Note(status.phrase(&current))];
    Page::new(PageKind::Toolbar, words::TITLE, blocks).on_back(Navigate::Open(Screen::Menu))
}

pub fn won(current: Res<CurrentGame>) -> Page {
    let keep_going = Control::new(words::KEEP_GOING, KeepGoing);
    panel(
        words::YOU_WIN,
        move_count(&current),
        keep_going,
        [new_game(), menu()],
    )
    .on_back(KeepGoing)
}

pub fn over(In(dock): In<Dock>, current: Res<CurrentGame>) -> Page {
    let main = match current.saved().daily {
        Some(_) => link(words::DAILY_RESULT_BUTTON, Screen::Daily),
        None => new_game(),
    };
    let review = Control::new(words::ANALYSE, Analyse(Source::Current))
        .enabled_if(!current.game().moves().is_empty());
    let (headline, aside) = match dock {
        Dock::WonAndOver => (words::YOU_WIN, words::GAME_OVER),
        _ => (words::GAME_OVER, move_count(&current)),
    };
    panel(headline, aside, main, [review, undo(&current), menu()])
        .on_back(Navigate::Open(Screen::Menu))
}

pub fn autoplay(autoplay: &Autoplay) -> Page {
    let stop = Control::new(words::AUTOPLAY_STOP, Navigate::Back).primary();
    let pace = Control::new(
        words::Pace {
            pace: pace_name(autoplay.pace),
        },
        NextPace,
    );
    Page::new(
        PageKind::Toolbar,
        words::AUTOPLAY,
        vec![buttons([stop, pace]), Block::Note(words::AUTOPLAY_LINE)],
    )
}

/// Enter presses the main button.
fn panel(
    headline: Phrase,
    aside: Phrase,
    main: Control,
    others: impl IntoIterator<Item = Control>,
) -> Page {
    let on_confirm = main.intent.clone();
    let row = buttons([main.primary()].into_iter().chain(others));
    let blocks = vec![
        Block::Headline {
            headline: headline.clone(),
            aside,
        },
        row,
    ];
    Page {
        on_confirm,
        ..Page::new(PageKind::Panel, headline, blocks)
    }
}

fn new_game() -> Control {
    Control::new(words::NEW_GAME, NewGame::SameRules)
}

fn undo(current: &CurrentGame) -> Control {
    Control::icon(Icon::Undo, words::UNDO, Undo).enabled_if(!current.game().moves().is_empty())
}

fn menu() -> Control {
    Control::icon(Icon::Menu, words::MENU, Navigate::Open(Screen::Menu))
}

fn move_count(current: &CurrentGame) -> Phrase {
    words::MoveCount {
        moves: current.game().moves().len(),
    }
    .into()
}
