//! Today's game, the streak, and the result to pass on.

use bevy::prelude::*;
use chrono::NaiveDate;

use super::game_card::GameCards;
use crate::{
    game::{
        app::Screen,
        autosave::KnownBests,
        history::{NewGame, PlayDaily, ShareDailyResult, daily_game},
        screens::parts::{buttons, link, sheet},
        turn::CurrentGame,
        ui::{Block, Captioned, Control, Page},
    },
    record::daily::streak,
    text::{Phrase, dates, words},
};

pub fn page(
    In(date): In<Option<NaiveDate>>,
    games: GameCards,
    bests: Res<KnownBests>,
    current: Res<CurrentGame>,
) -> Page {
    let (today, finished) = (games.clock.today(), bests.finished_dailies());
    let mut blocks = vec![
        Block::Text(match date.filter(|&date| date != today) {
            Some(date) => words::daily_of(dates::date(date)),
            None => words::daily_about(dates::date(today)),
        }),
        Block::Figures(vec![
            Captioned::new(words::STREAK, streak(&finished, today)),
            Captioned::new(words::DAYS_FINISHED, finished.len()),
        ]),
    ];

    let (date, begun) = (date.unwrap_or(today), daily_game(&games.list, today));
    let (game, result) = (daily_game(&games.list, date), bests.daily_result(date));
    blocks.extend(game.map(|game| Block::Card(games.card(game))));
    // The game has been deleted or changed since, and the first result stands.
    if let Some(result) =
        result.filter(|result| game.is_none_or(|game| game.summary.score != result.score))
    {
        let (points, tile) = (words::points(result.score), Phrase::verbatim(result.tile));
        blocks.push(Block::Text(words::DailyFirstResult { points, tile }.into()));
    }

    let share = (game.is_some() || result.is_some())
        .then(|| Control::new(words::DAILY_COPY, ShareDailyResult(date)));
    let (main, other) = match begun {
        _ if date != today => (share, Some(link(words::DAILY_TODAY, Screen::Daily(None)))),
        None => (
            Some(Control::new(words::DAILY_PLAY, PlayDaily::Today)),
            share,
        ),
        Some(game) if game.summary.board.is_over() => (
            share,
            Some(Control::new(words::DAILY_SEE, PlayDaily::Today)),
        ),
        Some(_) => (
            Some(Control::new(words::DAILY_RETURN, PlayDaily::Today)),
            share,
        ),
    };
    blocks.insert(
        2,
        buttons(main.map(Control::primary).into_iter().chain(other)),
    );
    if blocks.len() > 3 {
        blocks.insert(3, Block::NextColumn);
    }
    blocks.push(buttons([link(words::CALENDAR, Screen::Calendar(today))]));
    blocks.extend(
        (current.saved().daily)
            .map(|_| buttons([Control::new(words::DAILY_LEAVE, NewGame::SameRules).quiet()])),
    );
    sheet(words::DAILY, blocks)
}
