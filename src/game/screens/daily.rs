//! Today's game, the streak, and the result to pass on.

use bevy::prelude::*;

use super::{
    game_card::GameCards,
    parts::{buttons, sheet},
};
use crate::{
    game::{
        autosave::KnownBests,
        history::{CopyDailyResult, NewGame, PlayDaily, daily_game},
        turn::CurrentGame,
        ui::{Block, Captioned, Control, Page},
    },
    record::daily::streak,
    storage::Daily,
    text::{Phrase, words},
};

pub fn page(games: GameCards, bests: Res<KnownBests>, current: Res<CurrentGame>) -> Page {
    let (today, finished) = (games.clock.today(), bests.finished_dailies());
    let mut blocks = vec![
        Block::Text(
            words::DailyAbout {
                date: Phrase::verbatim(today),
            }
            .into(),
        ),
        Block::Figures(vec![
            Captioned::new(words::STREAK, streak(&finished, today)),
            Captioned::new(words::DAYS_FINISHED, finished.len()),
        ]),
    ];

    // A game that ended after midnight still has its result shown.
    let (begun, in_play) = (
        daily_game(&games.list, today),
        current.saved().daily.map(Daily::date),
    );
    let date = in_play.filter(|_| begun.is_none()).unwrap_or(today);
    let (game, result) = (daily_game(&games.list, date), bests.daily_result(date));
    blocks.extend(game.map(|game| Block::Card(games.card(game))));
    // The game has been deleted or changed since, and the first result stands.
    if let Some(result) =
        result.filter(|result| game.is_none_or(|game| game.summary.score != result.score))
    {
        let (points, tile) = (
            words::Points {
                score: result.score,
            },
            Phrase::verbatim(result.tile),
        );
        blocks.push(Block::Text(words::DailyFirstResult { points, tile }.into()));
    }

    let play = Control::new(
        begun.map_or(words::DAILY_PLAY, |_| words::DAILY_RETURN),
        PlayDaily,
    );
    let copy = (game.is_some() || result.is_some())
        .then(|| Control::new(words::DAILY_COPY, CopyDailyResult(date)));
    blocks.push(buttons([play.primary()].into_iter().chain(copy)));
    blocks.extend(in_play.map(|_| buttons([Control::new(words::DAILY_LEAVE, NewGame::SameRules)])));
    sheet(words::DAILY, blocks)
}
