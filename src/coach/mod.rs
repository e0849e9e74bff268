//! Teaches, with the engine's help: hints, grades, reviews and puzzles. `docs/coach.md` has the ideas.

mod advice;
mod drill;
mod parameters;
pub mod players;
mod review;
pub mod worker;

pub use {
    advice::{
        figures::{Figures, MoveFigures, TRIALS, best_play},
        hint::{Effort, hint},
        pattern::{Difference, Pattern},
        plan::Plan,
        ranking::{Grade, RankedMove, Ranking, rank},
    },
    drill::Drill,
    players::Strength,
    review::{
        accuracy::Accuracy,
        moment::{Judged, Misfortune, Mistake, Moment, MomentKind, Outcome, Review},
        puzzle::{Difficulty, LESSONS, Puzzle},
        walk::review,
    },
};

#[cfg(any(test, feature = "internals"))]
pub use {
    advice::{figures::figures, pattern::Compared},
    players::{Goal, Player},
    review::{
        puzzle::{Lesson, puzzle},
        walk::judge,
    },
};

#[cfg(test)]
mod tests;
