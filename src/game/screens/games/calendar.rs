//! The daily games of one month.

use bevy::prelude::*;
use chrono::{Datelike, Months, NaiveDate};

use crate::{
    game::{
        app::{Navigate, Screen, WallClock},
        autosave::KnownBests,
        history::{GameList, PlayDaily, daily_game},
        screens::parts::{buttons, sheet},
        ui::{Block, Calendar, CalendarDay, Control, Emphasis, Icon, Page},
    },
    rules::line::tile_value,
    text::{Phrase, dates, games, words},
};

pub fn page(
    In(shown): In<NaiveDate>,
    list: Res<GameList>,
    bests: Res<KnownBests>,
    clock: Res<WallClock>,
) -> Page {
    let (today, first) = (clock.today(), shown.with_day(1).unwrap_or(shown));
    let turn = |icon: Icon, label: Phrase, month: Option<NaiveDate>| {
        let show = Navigate::Change(Screen::Calendar(month.unwrap_or(first)));
        Control::icon(icon, label, show).enabled_if(month.is_some_and(|month| month <= today))
    };
    let day = |date: NaiveDate| {
        let game = daily_game(&list, date).map(|game| game.summary);
        let result = bests.daily_result(date).map(|result| result.tile);
        let caveat = (game.filter(|_| result.is_none()))
            .and_then(|game| games::attempt_caveat(game.daily?.attempt));
        let tile = result.or(game.map(|game| tile_value(game.board.highest())));
        let note = caveat.clone().or(tile.map(Phrase::verbatim));
        let label = note.iter().cloned().fold(dates::date(date), |first, next| {
            words::Details { first, next }.into()
        });
        let emphasis = match tile
            .and_then(u64::checked_ilog2)
            .filter(|_| caveat.is_none())
        {
            Some(exponent) => Emphasis::Tile(exponent as u8),
            None if date == today => Emphasis::Primary,
            None => Emphasis::Plain,
        };
        let control = Control::new(label, PlayDaily::On(date)).enabled_if(date <= today);
        CalendarDay {
            control: Control {
                emphasis,
                ..control
            },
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
    let months = buttons([
        turn(
            Icon::StepBack,
            words::MONTH_BEFORE,
            first.checked_sub_months(Months::new(1)),
        ),
        turn(
            Icon::StepForward,
            words::MONTH_AFTER,
            first.checked_add_months(Months::new(1)),
        ),
    ]);
    sheet(dates::month_of(first), [months].into_iter().chain(blocks))
}
