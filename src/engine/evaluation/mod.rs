//! How good a board is, without looking ahead.

mod evaluator;
pub mod features;
pub mod general;
pub mod heuristic;
pub mod logistic;
pub mod network;
pub mod neural;
pub mod perceptron;

pub use {evaluator::Evaluator, general::General, heuristic::Heuristic, network::Network};
