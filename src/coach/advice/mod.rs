//! Advice on one board: the hint, and each move's grade and reason.
//!
//! `ranking` takes the hint and the grades from the board's assessment. For the reasons, `features`
//! describes what each move does, and `drawback` finds what sets a worse move apart from a better one.

pub mod drawback;
pub mod features;
pub mod pattern;
pub mod plan;
pub mod ranking;
