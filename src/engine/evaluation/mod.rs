//! How good a board is, without looking ahead.

pub mod endgame;
mod evaluator;
pub mod general;
mod hashed;
pub mod heuristic;
pub mod late;
pub mod logistic;
pub mod long_tuples;
pub mod network;
pub mod perceptron;

pub use {
    evaluator::Evaluator, general::General, heuristic::Heuristic, late::Late, network::Network,
};
