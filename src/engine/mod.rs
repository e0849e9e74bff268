//! Plays 2048. It is given a board and the odds of a 4, never a seed, and knows nothing of people.
//! `docs/engine.md` has the ideas.

mod parameters;

pub mod boards;

pub mod evaluation;

pub mod tables;

mod search;

mod choice;

pub(crate) use choice::with_search;
#[cfg(any(test, target_arch = "wasm32", feature = "internals"))]
pub use tables::{TableFile, Tables};
pub use {
    boards::Odds,
    choice::Engine,
    search::{Level, RISK_MOVES, Search},
};

#[cfg(test)]
pub(crate) mod tests;
