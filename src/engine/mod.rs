//! Plays 2048. It is given a board and the odds of a 4, never a seed, and knows nothing of people.
//! `docs/engine.md` has the ideas.

mod parameters;

pub mod boards;

pub mod evaluation;

pub mod tables;

mod search;

mod choice;

mod chances;

pub(crate) use choice::with_search;
#[cfg(any(test, target_arch = "wasm32", feature = "internals"))]
pub use tables::{TableFile, Tables};
pub use {
    boards::{Formation, Odds},
    chances::{Chance, Chances},
    choice::Engine,
    search::{CertainWin, Level, RISK_MOVES, Search, certain_win},
};

#[cfg(test)]
pub(crate) mod tests;
