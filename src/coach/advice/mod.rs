//! One board: the hint, and each move's grade, reason and numbers.

pub mod features;
pub mod figures;
pub mod hint;
pub mod pattern;
pub mod plan;
pub mod ranking;
