//! Plays 2048. It is given a board and the odds of a 4, never a seed, and knows nothing of people.
//! `docs/engine.md` has the ideas.

pub mod boards;
mod choice;
pub mod evaluation;
pub mod exact;
mod outlook;
mod parameters;
pub mod search;
pub mod tables;

pub(crate) use choice::with_search;
pub use {
    boards::Odds,
    choice::Engine,
    exact::{CertainWin, RISK_MOVES, certain_win},
    outlook::{Outlook, Source},
    parameters::START_OF_LATE_GAME,
    search::{Level, Search},
    tables::TableFile,
};

#[cfg(test)]
pub(crate) mod tests;
