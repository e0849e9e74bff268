//! The system's clock and its randomness.

use std::sync::Arc;

use chrono::{DateTime, NaiveDateTime};

use crate::storage::{Clock, Library, Millis, Store};

/// A stored time may be anything, and chrono panics at the ends of its range.
const LATEST_MOMENT: Millis = 1 << 47;

pub struct SystemClock;

impl Clock for SystemClock {
    fn now(&self) -> Millis {
        // `Utc::now` would panic on a clock that is set before 1970.
        #[cfg(not(target_arch = "wasm32"))]
        return DateTime::<chrono::Utc>::from(std::time::SystemTime::now()).timestamp_millis();
        #[cfg(target_arch = "wasm32")]
        return js_sys::Date::now() as Millis;
    }

    fn local(&self, moment: Millis) -> NaiveDateTime {
        let millis = moment.clamp(0, LATEST_MOMENT);
        let moment = DateTime::from_timestamp_millis(millis).unwrap_or_default();
        #[cfg(not(target_arch = "wasm32"))]
        return moment.with_timezone(&chrono::Local).naive_local();
        #[cfg(target_arch = "wasm32")]
        {
            let minutes_behind = js_sys::Date::new(&(millis as f64).into()).get_timezone_offset();
            moment.naive_utc() - chrono::TimeDelta::minutes(minutes_behind as i64)
        }
    }
}

/// The clock stands in on a system that has no source of randomness.
pub fn entropy() -> u64 {
    getrandom::u64().unwrap_or_else(|_| SystemClock.now() as u64)
}

pub fn open_library(store: impl Store + 'static) -> Library {
    Library::new(store, Arc::new(SystemClock), entropy())
}
