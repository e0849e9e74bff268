//! What stands beside the board: the toolbar, a panel, or the controls of autoplay.

use bevy::prelude::*;

use super::{result::GameResult, status_line::StatusLine};
use crate::{
    game::{
        advice::{AnswerOffer, Autoplay, Help, HelpOffer, Hint, NextPace, Pace},
        app::{Navigate, Screen, Source},
        history::NewGame,
        screens::parts::{buttons, link},
        study::Analyse,
        turn::{Celebration, CurrentGame, GameState, KeepGoing, Redo},
        ui::{Block, Control, Icon, Page, PageKind},
    },
    text::{Phrase, games, words},
};

/// The page while no screen is open.
#[derive(Clone, Copy, PartialEq, strum::IntoStaticStr, strum::VariantNames)]
pub enum Dock {
    Toolbar,
    HelpOffer,
    Won,
    Over,
    WonAndOver,
}

pub fn choose(
    state: Res<State<GameState>>,
    celebration: Option<Res<Celebration>>,
    offer: Option<Res<HelpOffer>>,
) -> Dock {
    match (state.get(), celebration) {
        _ if offer.is_some() => Dock::HelpOffer,
        (GameState::Playing, Some(celebration)) if celebration.has_landed => Dock::Won,
        (GameState::Playing, _) => Dock::Toolbar,
        (GameState::Over, None) => Dock::Over,
        (GameState::Over, Some(_)) => Dock::WonAndOver,
    }
}

pub fn toolbar(current: Res<CurrentGame>, hint: Res<Hint>, status: StatusLine) -> Page {
    let redo = Control::icon(Icon::Redo, words::REDO, Redo)
        .enabled_if(current.game().next_move().is_some());
    let hint = match hint.win_to_show() {
        Some(_) => Control::icon(Icon::Play, words::SHOW_WIN, Help::Hint),
        None => Control::icon(Icon::Hint, words::HINT, Help::Hint),
    };
    let row = buttons([new_game(), undo(&current), redo, hint, menu()]);
    let blocks = vec![row, Block::Note(status.phrase(&current))];
    Page::new(PageKind::Toolbar, words::TITLE, blocks).on_back(Navigate::Open(Screen::Menu))
}

/// The button that accepts is not where Undo and Hint were, so a second stray tap declines.
pub fn help_offer(HelpOffer(help): &HelpOffer) -> Page {
    let name = match help {
        Help::Undo => words::UNDO,
        Help::Hint => words::HINT,
        Help::Autoplay(_) => words::AUTOPLAY,
    };
    let accept = Control::new(words::HELP_ACCEPT, AnswerOffer::Accept);
    let decline = Control::new(words::HELP_DECLINE, AnswerOffer::Decline);
    panel(headline(name, words::HELP_COSTS, false), accept, [decline]).on_back(AnswerOffer::Decline)
}

pub fn won(current: &CurrentGame, celebration: &Celebration) -> Page {
    let keep_going = Control::new(words::KEEP_GOING, KeepGoing);
    let share = Control::icon(
        Icon::Share,
        words::SHARE,
        Navigate::Open(Screen::Share(Source::Current)),
    );
    let aside = match current
        .saved()
        .timing
        .and_then(|timing| timing.splits.of(celebration.tile))
    {
        Some(time) => games::duration(time),
        None => move_count(current),
    };
    let headline = headline(you_made(celebration.tile), aside, true);
    panel(headline, keep_going, [share, menu()]).on_back(KeepGoing)
}

pub fn over(In(dock): In<Dock>, current: Res<CurrentGame>, result: GameResult) -> Page {
    let main = match current.saved().daily {
        Some(daily) => link(
            words::DAILY_RESULT_BUTTON,
            Screen::Daily(Some(daily.date())),
        ),
        None => new_game(),
    };
    let review = Control::new(words::ANALYSE, Analyse(Source::Current))
        .enabled_if(!current.game().moves().is_empty());
    let headline = match dock {
        Dock::WonAndOver => headline(you_made(current.saved().peak.tile), words::GAME_OVER, true),
        _ => headline(words::GAME_OVER, move_count(&current), false),
    };
    let mut page = panel(headline, main, [review, undo(&current), menu()]);
    page.blocks.extend(result.card(&current));
    page.on_back(Navigate::Open(Screen::Menu))
}

pub fn autoplay(autoplay: &Autoplay) -> Page {
    let stop = Control::new(words::AUTOPLAY_STOP, Navigate::Back).primary();
    let pace = Control::new(words::pace(pace_name(autoplay.pace)), NextPace);
    Page::new(
        PageKind::Toolbar,
        words::AUTOPLAY,
        vec![buttons([stop, pace]), Block::Note(words::AUTOPLAY_LINE)],
    )
}

fn pace_name(pace: Pace) -> Phrase {
    match pace {
        Pace::Slow => words::PACE_SLOW,
        Pace::Brisk => words::PACE_BRISK,
        Pace::Fast => words::PACE_FAST,
        Pace::Fastest => words::PACE_FASTEST,
    }
}

fn you_made(tile: u64) -> Phrase {
    let tile = match tile {
        ..100_000 => Phrase::verbatim(tile),
        _ => Phrase::verbatim(games::short_tile(tile.ilog2() as u8)),
    };
    words::you_win(tile)
}

/// A panel's headline, and the title of its page.
fn headline(headline: Phrase, aside: Phrase, is_won: bool) -> (Phrase, Block) {
    (
        headline.clone(),
        Block::Headline {
            headline,
            aside,
            is_won,
        },
    )
}

/// Enter presses the main button.
fn panel(
    (title, headline): (Phrase, Block),
    main: Control,
    others: impl IntoIterator<Item = Control>,
) -> Page {
    let on_confirm = main.intent.clone();
    let row = buttons([main.primary()].into_iter().chain(others));
    Page {
        on_confirm,
        ..Page::new(PageKind::Panel, title, vec![headline, row])
    }
}

fn new_game() -> Control {
    Control::new(words::NEW_GAME, NewGame::SameRules)
}

fn undo(current: &CurrentGame) -> Control {
    Control::icon(Icon::Undo, words::UNDO, Help::Undo)
        .enabled_if(!current.game().moves().is_empty())
}

fn menu() -> Control {
    Control::icon(Icon::Menu, words::MENU, Navigate::Open(Screen::Menu))
}

fn move_count(current: &CurrentGame) -> Phrase {
    words::move_count(current.game().moves().len())
}
