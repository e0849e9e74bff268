//! The player's games, and other people's.

pub mod backup;
pub mod calendar;
pub mod daily;
mod game_card;
pub mod history;
pub mod receiving;
pub mod sharing;
pub mod statistics;
