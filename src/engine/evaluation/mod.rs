//! How good a board is, without looking ahead.

mod evaluator;
pub mod general;
pub mod heuristic;
pub mod late;
pub mod logistic;
pub mod network;

pub use {
    evaluator::Evaluator, general::General, heuristic::Heuristic, late::Late, network::Network,
};
