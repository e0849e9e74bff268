//! The game that everyone gets on one calendar date.

use std::collections::BTreeSet;

use chrono::{Datelike, NaiveDate};

use super::Record;
use crate::rules::{Rules, Setup};

/// The usual rules, with the date's digits as the seed: 20261225.
pub fn game(date: NaiveDate) -> Record {
    let seed =
        u64::from(date.year().unsigned_abs()) * 10_000 + u64::from(date.month() * 100 + date.day());
    Record {
        daily: Some(date),
        ..Record::new(Setup::seeded(Rules::default(), seed))
    }
}

/// Days in a row up to today. A streak is not broken before today is over.
pub fn streak(finished: &BTreeSet<NaiveDate>, today: NaiveDate) -> usize {
    let earlier = std::iter::successors(today.pred_opt(), NaiveDate::pred_opt);
    usize::from(finished.contains(&today))
        + earlier.take_while(|day| finished.contains(day)).count()
}
