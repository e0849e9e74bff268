//! Dates, in each language's order and with its names of the months.

use chrono::{Datelike, NaiveDate, NaiveDateTime, Timelike};

use super::{phrase::Phrase, words};

pub fn date(date: NaiveDate) -> Phrase {
    words::Date {
        day: date.day(),
        month: words::month(date.month()),
        year: Phrase::verbatim(date.year()),
    }
    .into()
}

pub fn date_and_time(moment: NaiveDateTime) -> Phrase {
    words::DateAndTime {
        date: date(moment.date()),
        time: Phrase::verbatim(format_args!("{:02}:{:02}", moment.hour(), moment.minute())),
    }
    .into()
}

pub fn month_of(date: NaiveDate) -> Phrase {
    words::MonthOfYear {
        month: date.month(),
        year: Phrase::verbatim(date.year()),
    }
    .into()
}
