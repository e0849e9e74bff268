//! The real binary in a real X11 window. Run with `xvfb-run cargo test -- --ignored`.

mod driver;
mod play;
mod saving;
