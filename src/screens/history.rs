//! The list of games, one game, and deleting it.

use chrono::Timelike;

use super::{Facts, Screen, sheet};
use crate::{
    action::{Action, Source, Use},
    platform::local_time,
    rules::Rules,
    storage::{GameId, Summary},
    widgets::{Block, Card, Control, Page},
    words,
};

const GAMES_A_PAGE: usize = 12;

pub fn page(facts: &Facts, first: usize) -> Page {
    let games = &facts.history.games;
    if games.is_empty() {
        return sheet(words::HISTORY, [Block::Text(words::HISTORY_EMPTY.into())]);
    }
    let first = first.min((games.len() - 1) / GAMES_A_PAGE * GAMES_A_PAGE);
    let end = games.len().min(first + GAMES_A_PAGE);
    let turn_to =
        |label: &str, first: usize| Control::new(label, Action::Show(Screen::History { first }));
    let pager = Block::Choice(
        words::history_range(first + 1, end, words::number(games.len() as u64)),
        vec![
            turn_to(words::NEWER, first.saturating_sub(GAMES_A_PAGE)).enabled_if(first > 0),
            turn_to(words::OLDER, end).enabled_if(end < games.len()),
        ],
    );
    let entry = |&(id, ref game): &(GameId, Summary)| {
        let mut card = dated_card(facts, id, game);
        let label = format!("{}. {}", card.title, card.lines.join(". "));
        card.control = Some(Control::new(label, Action::Open(Screen::Game(id))));
        card.is_large = false;
        Block::Card(card)
    };
    let pager = (games.len() > GAMES_A_PAGE).then_some(pager);
    sheet(
        words::HISTORY,
        pager.into_iter().chain(games[first..end].iter().map(entry)),
    )
}

pub fn game_page(facts: &Facts, id: GameId) -> Page {
    let source = Source::Saved(id);
    let to = |label: &str, purpose: Use| Control::new(label, Action::Use(source, purpose));
    let buttons = [
        Block::Buttons(vec![to(words::RESUME, Use::Resume).primary()]),
        Block::Buttons(vec![
            to(words::WATCH, Use::Watch),
            to(words::REVIEW, Use::Review),
        ]),
        Block::Buttons(vec![
            Control::new(words::SHARE, Action::Open(Screen::Share(source))),
            Control::new(words::DELETE, Action::Open(Screen::Delete(id))),
        ]),
    ];
    sheet(
        words::SAVED_GAME,
        listed_card(facts, id).into_iter().chain(buttons),
    )
}

pub fn delete_page(facts: &Facts, id: GameId) -> Page {
    let question = [
        Block::Text(words::DELETE_WARNING.into()),
        Block::Buttons(vec![
            Control::new(words::DELETE_KEEP, Action::Close).primary(),
            Control::new(words::DELETE_CONFIRM, Action::Delete(id)),
        ]),
    ];
    sheet(
        words::DELETE_TITLE,
        listed_card(facts, id).into_iter().chain(question),
    )
}

fn listed_card(facts: &Facts, id: GameId) -> Option<Block> {
    let (_, game) = facts.history.games.iter().find(|game| game.0 == id)?;
    Some(Block::Card(dated_card(facts, id, game)))
}

pub fn dated_card(facts: &Facts, id: GameId, game: &Summary) -> Card {
    let time = local_time(game.updated);
    let mut card = card(game);
    card.lines.insert(
        0,
        match facts.history.current == Some(id) {
            true => words::IN_PLAY.into(),
            false => format!("{} {:02}:{:02}", time.date(), time.hour(), time.minute()),
        },
    );
    card
}

pub fn card(game: &Summary) -> Card {
    let (rules, usual) = (game.setup.rules, Rules::default());
    let status = match (game.board.is_won(), game.board.is_over()) {
        (true, true) => words::STATUS_WON,
        (true, false) => words::STATUS_WON_UNFINISHED,
        (false, true) => words::STATUS_OVER,
        (false, false) => words::STATUS_UNFINISHED,
    };
    let kind = [
        Some(words::board_size(rules.size)),
        (rules.opening_tiles != usual.opening_tiles).then(|| words::TWO_OPENING_TILES.into()),
        (rules.fours != usual.fours).then(|| words::MORE_FOURS.into()),
        game.daily.map(|_| words::DAILY.into()),
        Some(status.into()),
    ];
    let kind: Vec<String> = kind.into_iter().flatten().collect();
    let marks = game.marks.names(&game.setup);
    let mut lines = vec![
        kind.join(" · "),
        words::move_count(words::number(game.played as u64)),
    ];
    lines.extend((!marks.is_empty()).then(|| words::captioned(words::ASSISTED, marks.join(", "))));
    Card {
        board: game.board,
        is_large: true,
        title: words::points(words::number(game.score)),
        lines,
        control: None,
    }
}
