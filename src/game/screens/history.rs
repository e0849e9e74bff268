//! The list of games, one game, and deleting it.

use bevy::prelude::*;

use super::{
    game_card::GameCards,
    parts::{buttons, group, link, sheet},
};
use crate::{
    game::{
        history::{DeleteGame, Resume},
        navigation::{Navigate, Screen, Source},
        study::Analyse,
        ui::{Block, Card, Control, Page},
    },
    storage::{GameId, ListedGame},
    text::{Phrase, words},
};

const GAMES_A_PAGE: usize = 12;

pub fn page(In(first): In<usize>, games: GameCards) -> Page {
    let total = games.list.len();
    if total == 0 {
        return sheet(words::HISTORY, [Block::Text(words::HISTORY_EMPTY)]);
    }
    let first = first.min((total - 1) / GAMES_A_PAGE * GAMES_A_PAGE);
    let end = total.min(first + GAMES_A_PAGE);
    let turn_to = |label, first| Control::new(label, Navigate::Change(Screen::History { first }));
    let pager = group(
        words::HistoryRange {
            first: first + 1,
            last: end,
            total,
        },
        [
            turn_to(words::NEWER, first.saturating_sub(GAMES_A_PAGE)).enabled_if(first > 0),
            turn_to(words::OLDER, end).enabled_if(end < total),
        ],
    );
    let entry = |game: &ListedGame| {
        let card = games.card(game);
        let join = |first, next| Phrase::from(words::CardLines { first, next });
        let label = card.lines.iter().cloned().fold(card.title.clone(), join);
        Block::Card(Card {
            control: Some(link(label, Screen::Game(game.id))),
            is_large: false,
            ..card
        })
    };
    let pager = (total > GAMES_A_PAGE).then_some(pager);
    sheet(
        words::HISTORY,
        pager
            .into_iter()
            .chain(games.list[first..end].iter().map(entry)),
    )
}

pub fn game_page(In(id): In<GameId>, games: GameCards) -> Page {
    let source = Source::Saved(id);
    let rows = [
        buttons([Control::new(words::RESUME, Resume(source)).primary()]),
        buttons([Control::new(words::ANALYSE, Analyse(source))]),
        buttons([
            link(words::SHARE, Screen::Share(source)),
            link(words::DELETE, Screen::Delete(id)),
        ]),
    ];
    sheet(
        words::SAVED_GAME,
        card_of(id, &games).into_iter().chain(rows),
    )
}

pub fn delete_page(In(id): In<GameId>, games: GameCards) -> Page {
    let answers = [
        Control::new(words::DELETE_KEEP, Navigate::Back).primary(),
        Control::new(words::DELETE_CONFIRM, DeleteGame(id)),
    ];
    let question = [Block::Text(words::DELETE_WARNING), buttons(answers)];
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
