//! The menu, and choices that it leads to.

pub mod about;
pub mod help;
pub mod keys;
pub mod language;
pub mod menu;
pub mod rules;
pub mod settings;
