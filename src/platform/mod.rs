//! All that differs between the desktop and the browser.

#[cfg(all(not(feature = "window"), target_arch = "wasm32"))]
pub mod coach_worker;
#[cfg(not(target_arch = "wasm32"))]
pub mod files;
#[cfg(all(feature = "window", not(target_arch = "wasm32")))]
pub mod native;
#[cfg(all(feature = "window", target_arch = "wasm32"))]
pub mod web;

#[cfg(all(feature = "window", not(target_arch = "wasm32")))]
pub use native::coach_link::CoachLink;
#[cfg(all(feature = "window", target_arch = "wasm32"))]
pub use web::coach_link::CoachLink;

use chrono::{DateTime, NaiveDate, NaiveDateTime};

/// Milliseconds since 1970.
pub fn now_millis() -> i64 {
    #[cfg(not(target_arch = "wasm32"))]
    return chrono::Utc::now().timestamp_millis();
    #[cfg(target_arch = "wasm32")]
    return js_sys::Date::now() as i64;
}

/// A moment on the player's own clock.
pub fn local_time(millis: i64) -> NaiveDateTime {
    // A stored time may be anything, and chrono panics at the ends of its range.
    let millis = millis.clamp(0, 1 << 47);
    let moment = DateTime::from_timestamp_millis(millis).unwrap_or_default();
    #[cfg(not(target_arch = "wasm32"))]
    return moment.with_timezone(&chrono::Local).naive_local();
    #[cfg(target_arch = "wasm32")]
    {
        let minutes_behind = js_sys::Date::new(&(millis as f64).into()).get_timezone_offset();
        moment.naive_utc() - chrono::TimeDelta::minutes(minutes_behind as i64)
    }
}

pub fn today() -> NaiveDate {
    local_time(now_millis()).date()
}

/// The clock stands in on a system that has no source of randomness.
pub fn random_u64() -> u64 {
    getrandom::u64().unwrap_or_else(|_| now_millis() as u64)
}
