//! What is known of the player, apart from the games themselves.

pub mod bests;
pub mod habits;
pub mod keymap;
pub mod notebook;
pub mod saving;
pub mod settings;
pub mod statistics;
