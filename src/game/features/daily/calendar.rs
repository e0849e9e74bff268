//! The screen with the daily games of one month.

use chrono::{Datelike, Months, NaiveDate};

use super::playing::{PlayDaily, daily_game};
use crate::game::{
    features::{
        saved_games::{GameList, ListsGames},
        saving::KnownBests,
    },
    prelude::*,
};

const MONTH: Months = Months::new(1);

pub fn plugin(app: &mut App) {
    app.add_screen::<CalendarScreen, _>(page);
}

/// Shows the month of this day.
#[derive(Component, Clone, Debug, PartialEq)]
#[require(ListsGames)]
pub struct CalendarScreen(pub NaiveDate);

fn page(
    screen: Single<&CalendarScreen>,
    list: Res<GameList>,
    bests: Res<KnownBests>,
    clock: Res<WallClock>,
) -> Page {
    let (today, first) = (clock.today(), screen.0.with_day(1).unwrap_or(screen.0));
    let turn = |icon: Icon, label: Phrase, month: Option<NaiveDate>| {
        let show = Revise(CalendarScreen(month.unwrap_or(first)));
        Control::icon(icon, label, show).enabled_if(month.is_some_and(|month| month <= today))
    };
    let day = |date: NaiveDate| {
        let game = daily_game(&list, date).map(|game| game.summary);
        let result = bests.daily_result(date).map(|result| result.tile);
        let caveat = (game.filter(|_| result.is_none()))
            .and_then(|game| games::attempt_caveat(game.daily?.attempt));
        let tile = result.or(game.map(|game| tile_value(game.board.highest())));
        let facts = tile.map(Phrase::verbatim).into_iter().chain(caveat.clone());
        let star = if caveat.is_some() { "*" } else { "" };
        let note = tile.map(|tile| Phrase::verbatim(format_args!("{tile}{star}")));
        let label = facts.fold(dates::date(date), |first, next| {
            words::Details { first, next }.into()
        });
        let emphasis = match tile.and_then(u64::checked_ilog2) {
            Some(exponent) => Emphasis::Tile(exponent as u8),
            None if date == today => Emphasis::Primary,
            None => Emphasis::Plain,
        };
        let control = Control::new(label, PlayDaily::On(date)).enabled_if(date <= today);
        CalendarDay {
            control: control.styled(emphasis),
            number: date.day().into(),
            note,
        }
    };
    let days = first.iter_days().take(first.num_days_in_month().into());
    let blocks = [
        Block::Calendar(Calendar {
            weekdays: Vec::from_iter((1..=7u8).map(words::weekday)),
            first_weekday: first.weekday().num_days_from_monday() as usize,
            days: days.map(day).collect(),
        }),
        Block::Note(words::CALENDAR_ABOUT),
    ];
    let (before, after) = (
        first.checked_sub_months(MONTH),
        first.checked_add_months(MONTH),
    );
    let months = buttons([
        turn(Icon::StepBack, words::MONTH_BEFORE, before),
        turn(Icon::StepForward, words::MONTH_AFTER, after),
    ]);
    sheet(dates::month_of(first), [months]).and(blocks)
}
