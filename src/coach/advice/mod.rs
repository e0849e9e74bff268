//! One board: the hint, and each move's grade, reason and numbers.

pub mod features;
pub mod figures;
pub mod pattern;
pub mod ranking;
