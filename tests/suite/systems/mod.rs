//! The real plugins, with no display, driven by injected messages.

mod access;
mod coaching;
mod history;
mod input;
mod looks;
mod motion;
mod rig;
mod settings;
mod sharing;
mod sound;
mod storm;
mod themes;
mod turns;
mod undo;
mod viewer;
