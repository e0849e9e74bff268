//! Weights that are learnt from play.

mod adam;
pub mod general;
pub mod heuristic;
pub mod neural;
mod objective;
mod par;
mod perceptron;
pub mod players;
mod self_play;
mod stages;
mod weights;
