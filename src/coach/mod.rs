//! The coach: search, evaluation and review. A search is given a board and the odds of a 4, never
//! the seed. `docs/coach.md` explains the methods.

mod engine;
pub mod job;
mod judge;
mod model;
pub mod network;
pub mod packed;
pub mod review;
mod risk;
mod search;
mod table;
mod task;
pub mod thread;
mod transpose;
mod trials;
pub mod wide;

pub use {
    engine::{Coach, Level},
    judge::{DANGER_MOVES, EXACT_MOVES, TRIAL_MOVES},
    model::{Model, Odds},
    search::Search,
    table::Table,
    trials::Trials,
};

#[cfg(test)]
mod tests;
