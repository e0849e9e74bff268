//! All that differs between the desktop and the browser.

#[cfg(all(feature = "window", not(target_arch = "wasm32")))]
pub mod native;
#[cfg(all(feature = "window", target_arch = "wasm32"))]
pub mod web;

/// Milliseconds since 1970.
pub fn now_millis() -> i64 {
    #[cfg(not(target_arch = "wasm32"))]
    return chrono::Utc::now().timestamp_millis();
    #[cfg(target_arch = "wasm32")]
    return js_sys::Date::now() as i64;
}
