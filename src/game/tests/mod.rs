//! The real plugins, with no display, driven by injected messages.

mod hands;
pub mod order;
mod prelude;
pub mod rectangles;
pub mod rig;
mod screen;
pub mod tour;

mod access;
mod advice;
mod analysis;
mod counting;
mod editor;
mod endgames;
mod fairness;
mod focus;
mod gestures;
mod history;
mod idle;
mod input;
mod keeping;
mod keyboards;
mod language_source;
pub mod languages;
mod layout;
mod motion;
mod notices;
mod practice;
mod races;
mod settings;
mod sharing;
mod sound;
mod storm;
mod themes;
mod turns;
mod undo;
mod unsaved;
