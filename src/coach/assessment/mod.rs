//! Gives each move of a board one number: the chance that a named player makes a named tile.
//!
//! `goal` picks the player and the tile. The chance is solved exactly on the smallest boards, and
//! otherwise estimated by a short search over a `network` that was learnt by watching that player.

mod chances;
mod estimate;
mod goal;
pub mod network;

pub use {
    chances::{Assessment, Chance, NextTile, assess, cost_of},
    goal::{Goal, Question, is_lost},
};
