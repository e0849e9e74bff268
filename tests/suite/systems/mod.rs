//! The real plugins, with no display, driven by injected messages.

mod coaching;
mod history;
mod input;
mod looks;
mod motion;
mod rig;
mod sharing;
mod turns;
mod undo;
mod viewer;
