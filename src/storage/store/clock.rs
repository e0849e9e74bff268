//! The time, which the platform provides.

use chrono::{NaiveDate, NaiveDateTime};

/// Milliseconds since 1970.
pub type Millis = i64;

pub trait Clock: Send + Sync {
    fn now(&self) -> Millis;

    /// A moment as the player's own clock shows it.
    fn local(&self, moment: Millis) -> NaiveDateTime;

    fn today(&self) -> NaiveDate {
        self.local(self.now()).date()
    }
}
