//! Teaches, with the engine's help. `docs/coach.md` has the ideas.
//!
//! One [`assessment`] gives each move of a board one chance. The hint and the grades in [`advice`], and all
//! that a [`review`] says of a game, are worked out from those chances alone.

mod advice;
pub mod assessment;
mod drill;
mod formation;
mod parameters;
pub mod players;
mod review;
pub mod worker;

pub use {
    advice::{
        drawback::Drawback,
        pattern::Pattern,
        plan::Plan,
        ranking::{Grade, Merit, RankedMove, Ranking, hint, rank},
    },
    assessment::{Chance, Goal, Question, is_lost},
    drill::Drill,
    formation::Formation,
    players::{Player, Strength},
    review::{
        accuracy::{Accuracy, Standard},
        habit::commonest_first,
        moment::{Judged, Misfortune, Mistake, Moment, MomentKind, Outcome, Review},
        puzzle::{Difficulty, LESSONS, Puzzle},
        walk::review,
    },
};

#[cfg(any(test, feature = "internals"))]
pub use {
    advice::drawback::Compared,
    review::puzzle::{Lesson, puzzle},
};

#[cfg(test)]
mod tests;
