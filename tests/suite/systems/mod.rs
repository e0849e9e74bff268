//! The real plugins, with no display, driven by injected messages.

mod input;
mod looks;
mod motion;
mod rig;
mod turns;
