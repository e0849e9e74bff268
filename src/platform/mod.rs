//! All that differs between the desktop and the browser.

#[cfg(all(feature = "window", not(target_arch = "wasm32")))]
pub mod native;

/// Milliseconds since 1970.
pub fn now_millis() -> i64 {
    chrono::Utc::now().timestamp_millis()
}
