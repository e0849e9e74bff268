//! The list of games, one game, and deleting it.

use bevy::prelude::*;

use super::game_card::{GameCards, reply};
use crate::{
    game::{
        app::{Navigate, Screen, Screens, Source},
        autosave::KnownBests,
        history::{DeleteGame, Resume, SaveList},
        screens::parts::{buttons, choice, link, sheet, splits},
        study::{Analyse, Notes},
        ui::{Block, CARD_ROW_PITCH, Card, Control, Layout, Page, ScrollState},
    },
    record::daily,
    storage::{Attempt, GameId, ListedGame, Order},
    text::{Phrase, compose, words},
};

/// Only the rows near the view are on the page. They change in steps, so most scrolling draws nothing.
const ROWS_A_STEP: usize = 4;

/// The screen keeps its place in the list, so that it has the right rows when it is come back to.
pub fn follow_scrolling(
    (screens, page): (Res<Screens>, Res<Page>),
    scroll: Res<ScrollState>,
    mut commands: Commands,
) {
    if let Some(&Screen::History {
        order,
        first_row: shown,
    }) = screens.last()
        && page.id.depth == screens.len()
    {
        let top_row = (scroll.offset / CARD_ROW_PITCH) as usize;
        let first_row = (top_row / ROWS_A_STEP).saturating_sub(1) * ROWS_A_STEP;
        if first_row != shown {
            commands.trigger(Navigate::Change(Screen::History { order, first_row }));
        }
    }
}

pub fn page(
    In((order, first_row)): In<(Order, usize)>,
    games: GameCards,
    layout: Res<Layout>,
) -> Page {
    let total = games.list.len();
    if total == 0 {
        return sheet(words::HISTORY, [Block::Text(words::HISTORY_EMPTY)]);
    }
    let across = if layout.has_two_columns() { 2 } else { 1 };
    let (rows, shown) = (
        total.div_ceil(across),
        (layout.window.y / CARD_ROW_PITCH) as usize + 3 * ROWS_A_STEP,
    );
    let first = first_row.min(rows.saturating_sub(shown));
    let end = rows.min(first + shown);
    let entry = |game: &ListedGame| {
        let card = games.card(game);
        let join = |first, next| Phrase::from(words::CardLines { first, next });
        let lines = [card.badge.0.clone()]
            .into_iter()
            .chain(card.lines.iter().cloned());
        Card {
            control: Some(link(
                lines.fold(card.title.clone(), join),
                Screen::Game(game.id),
            )),
            ..card
        }
    };
    let row = |row: usize| {
        let games =
            (row * across..(row + 1) * across).filter_map(|place| games.list.at(order, place));
        Block::CardRow {
            cards: games.map(entry).collect(),
            across,
        }
    };
    let orders = [
        (Order::Date, words::BY_DATE),
        (Order::Score, words::BY_SCORE),
    ];
    let top = [
        choice(words::game_count(total), orders, order, |order| {
            Navigate::Change(Screen::History { order, first_row })
        }),
        buttons([Control::new(words::SAVE_LIST, SaveList).quiet()]),
        Block::UnseenRows(first),
    ];
    sheet(
        words::HISTORY,
        top.into_iter()
            .chain((first..end).map(row))
            .chain([Block::UnseenRows(rows - end)]),
    )
}

pub fn game_page(In(id): In<GameId>, games: GameCards, notes: Res<Notes>) -> Page {
    let source = Source::Saved(id);
    let analyse = Control::new(words::ANALYSE, Analyse(source));
    let main = match games
        .list
        .find(id)
        .is_some_and(|game| game.summary.board.is_over())
    {
        true => vec![analyse.primary()],
        false => vec![
            Control::new(words::RESUME, Resume(source)).primary(),
            analyse,
        ],
    };
    let rest = [
        Block::NextColumn,
        buttons(main),
        buttons([
            link(words::SHARE, Screen::Share(source)),
            link(words::DELETE, Screen::Delete(id)).quiet(),
        ]),
    ];
    let summary = games.list.find(id).map(|game| game.summary);
    let timing = summary.and_then(|game| game.timing);
    let replies = summary.iter().flat_map(|game| notes.notebook.replies(game));
    sheet(
        words::SAVED_GAME,
        card_of(id, &games)
            .into_iter()
            .chain(rest)
            .chain(splits(words::SPLITS, timing.unwrap_or_default().splits))
            .chain(replies.filter_map(reply)),
    )
}

/// Delete was on the right of the page before, so a second press there keeps the game.
pub fn delete_page(In(id): In<GameId>, games: GameCards, bests: Res<KnownBests>) -> Page {
    let answers = [
        Control::new(words::DELETE_CONFIRM, DeleteGame(id)).warning(),
        Control::new(words::DELETE_KEEP, Navigate::Back).primary(),
    ];
    let could_still_count =
        (games.list.find(id).and_then(|game| game.summary.daily)).is_some_and(|day| {
            day.attempt == Attempt::First
                && !daily::is_late(day.date(), games.clock.local(games.clock.now()))
                && !bests.finished_dailies().contains(&day.date())
        });
    let warning = match could_still_count {
        true => compose::and_then(words::DELETE_DAILY, words::DELETE_WARNING),
        false => words::DELETE_WARNING,
    };
    let question = [Block::NextColumn, Block::Text(warning), buttons(answers)];
    sheet(
        words::DELETE_TITLE,
        card_of(id, &games).into_iter().chain(question),
    )
}

fn card_of(id: GameId, games: &GameCards) -> Option<Block> {
    games
        .list
        .find(id)
        .map(|game| Block::Card(games.card(game)))
}
