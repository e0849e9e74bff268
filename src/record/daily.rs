//! The game that everyone gets on one calendar date.

use std::collections::BTreeSet;

use chrono::{Datelike, NaiveDate, NaiveDateTime, NaiveTime, TimeDelta};

use crate::rules::{Rules, Setup};

/// A game that runs past midnight can still be finished for its day.
const GRACE: TimeDelta = TimeDelta::hours(6);

/// The usual rules, with the date's digits as the seed: 20261225.
pub fn setup(date: NaiveDate) -> Setup {
    let seed =
        u64::from(date.year().unsigned_abs()) * 10_000 + u64::from(date.month() * 100 + date.day());
    Setup::seeded(Rules::default(), seed)
}

/// The date whose game this is, if it is one.
pub fn date_of(game: &Setup) -> Option<NaiveDate> {
    let digits = u32::try_from(game.seed)
        .ok()
        .filter(|digits| (2000..3000).contains(&(digits / 10_000)))?;
    NaiveDate::from_ymd_opt(
        (digits / 10_000).cast_signed(),
        digits / 100 % 100,
        digits % 100,
    )
    .filter(|&date| setup(date) == *game)
}

/// Whether the game of `date` can no longer count, at this time on the player's clock.
pub fn is_late(date: NaiveDate, now: NaiveDateTime) -> bool {
    now - date.and_time(NaiveTime::MIN) > TimeDelta::days(1) + GRACE
}

/// Days in a row up to today. A streak is not broken before today is over.
pub fn streak(finished: &BTreeSet<NaiveDate>, today: NaiveDate) -> usize {
    let earlier = std::iter::successors(today.pred_opt(), NaiveDate::pred_opt);
    usize::from(finished.contains(&today))
        + earlier.take_while(|day| finished.contains(day)).count()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn day(number: u32) -> NaiveDate {
        NaiveDate::from_ymd_opt(2027, 3, number).unwrap()
    }

    #[test]
    fn the_game_follows_the_date_and_a_streak_survives_until_the_day_ends() {
        assert_eq!(setup(day(9)), Setup::seeded(Rules::default(), 20270309));
        let finished = [1, 3, 4, 5].map(day).into();
        assert_eq!(
            [4, 5, 6, 7].map(|today| streak(&finished, day(today))),
            [2, 3, 3, 0]
        );
    }

    #[test]
    fn a_game_is_late_from_six_the_next_morning() {
        let at = |hour| day(10).and_hms_opt(hour, 1, 0).unwrap();
        assert_eq!(
            [0, 5, 6].map(|hour| is_late(day(9), at(hour))),
            [false, false, true]
        );
    }
}
