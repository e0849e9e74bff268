//! Simulated people. An engine recovers from almost anything, so a move is judged by what it costs them.

mod simulated;
mod snake;
pub mod survival;
mod trials;

#[cfg(feature = "internals")]
pub use snake::Snake;
pub use {
    simulated::{Player, Strength},
    trials::{Goal, Trials, next_big_tile},
};
