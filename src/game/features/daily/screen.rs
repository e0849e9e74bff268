//! The screen with today's game, the streak, and the result to pass on.

use chrono::NaiveDate;

use super::{
    calendar::CalendarScreen,
    playing::{PlayDaily, ShareDailyResult, daily_game},
};
use crate::{
    game::{
        features::{
            menu::MENU,
            saved_games::{GameCards, ListsGames},
            saving::{CurrentSave, KnownBests},
        },
        prelude::*,
    },
    record::daily::streak,
};

pub fn plugin(app: &mut App) {
    app.add_screen::<DailyScreen, _>(page);
    MENU.fill(app, 10, menu_entry);
}

/// Shows the result of this day's game, or else of today's.
#[derive(Component, Clone, Debug, PartialEq)]
#[require(ListsGames)]
pub struct DailyScreen(pub Option<NaiveDate>);

fn menu_entry(world: &World) -> Option<ListItem> {
    let finished = world.resource::<KnownBests>().finished_dailies();
    let today = world.resource::<WallClock>().today();
    let detail = match finished.contains(&today) {
        true => words::MENU_DAILY_DONE,
        false => words::MENU_DAILY,
    };
    let days = Some(streak(&finished, today)).filter(|&days| days > 0);
    let open = link(words::DAILY, DailyScreen(None)).primary();
    Some(ListItem {
        badge: days.map(words::streak_of),
        ..ListItem::new(open.with_icon(Icon::Calendar), detail)
    })
}

fn page(
    screen: Single<&DailyScreen>,
    games: GameCards,
    bests: Res<KnownBests>,
    save: Res<CurrentSave>,
) -> Page {
    let (date, today, finished) = (screen.0, games.clock.today(), bests.finished_dailies());
    let mut blocks = vec![
        Block::Text(match date.filter(|&date| date != today) {
            Some(date) => words::daily_of(dates::date(date)),
            None => words::daily_about(dates::date(today)),
        }),
        Block::Numbers(vec![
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
    let play = |label| Some(Control::new(label, PlayDaily::Today));
    let (main, other) = match begun {
        _ if date != today => (share, Some(link(words::DAILY_TODAY, DailyScreen(None)))),
        None => (play(words::DAILY_PLAY), share),
        Some(game) if game.summary.board.is_over() => (share, play(words::DAILY_SEE)),
        Some(_) => (play(words::DAILY_RETURN), share),
    };
    let row = main.map(Control::primary).into_iter().chain(other);
    blocks.insert(2, buttons(row));
    if blocks.len() > 3 {
        blocks.insert(3, Block::NextColumn);
    }
    blocks.push(button(words::CALENDAR, Open(CalendarScreen(today))));
    let leave = Control::new(words::DAILY_LEAVE, NewGame::SameRules).quiet();
    sheet(words::DAILY, blocks).and(save.daily.map(|_| buttons([leave])))
}
