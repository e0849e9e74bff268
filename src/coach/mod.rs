//! The coach: search, evaluation, advice and review. A search is given a board and the odds of a 4,
//! never the seed. `docs/coach.md` explains the methods.

// The engine.
mod engine;
pub mod judges;
mod lines;
pub mod logistic;
pub mod master;
mod model;
pub mod network;
pub mod packed;
mod risk;
mod search;
pub mod symmetry;
mod table;
pub mod task;
mod temper;
pub mod wide;

// One board, as it is for a person.
mod figures;
mod outlook;
mod pattern;
mod person;
mod puzzle;
mod ranking;
mod shape;
mod trials;

// A whole game.
mod aftermath;
mod moment;
mod review;
mod story;

pub mod job;
pub mod thread;

pub use {
    engine::{Coach, Level},
    figures::{Figures, MoveFigures, TRIALS},
    model::{Model, Odds, bits},
    moment::{Misfortune, Mistake, Moment, MomentKind, Review, Sequel},
    outlook::Seat,
    pattern::{Compared, Difference, Pattern},
    person::Strength,
    puzzle::{Difficulty, LESSONS, Lesson, Puzzle},
    ranking::{Effort, Grade, RankedMove, Ranking},
    risk::EXACT_MOVES,
    search::Search,
    table::Table,
    trials::{Goal, Trials},
};

#[cfg(test)]
mod tests;
