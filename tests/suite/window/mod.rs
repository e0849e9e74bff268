//! The real binary in a real X11 window. Run with `xvfb-run cargo test --test suite -- --ignored`.

mod desktop;
mod driver;
mod keyboards;
mod play;
mod saving;
mod sound;
