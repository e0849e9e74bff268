//! Weights that are learnt from play.

pub mod general;
pub mod heuristic;
pub mod late;
pub mod perceptron;
pub mod players;
pub mod weights;
