//! What the coach has said of a single board.

use bevy::prelude::*;

use crate::coach::{Figures, Ranking, worker::Question};

/// Each answer is kept with its question, so none is ever shown for another board.
#[derive(Resource, Default)]
pub struct Evaluation {
    pub(super) ranking: Option<(Question, Ranking)>,
    pub(super) figures: Option<(Question, Figures)>,
    /// Of the figures under way, from 0 to 1.
    pub progress: f32,
    /// It is not asked again until a screen opens.
    pub(super) failed: Option<Question>,
}

impl Evaluation {
    pub fn ranking(&self, question: Question) -> Option<&Ranking> {
        answer_to(question, &self.ranking)
    }

    pub fn figures(&self, question: Question) -> Option<&Figures> {
        answer_to(question, &self.figures)
    }

    pub fn has_failed(&self, question: Question) -> bool {
        self.failed == Some(question)
    }
}

fn answer_to<T>(question: Question, kept: &Option<(Question, T)>) -> Option<&T> {
    (kept.as_ref()).and_then(|(asked, answer)| (*asked == question).then_some(answer))
}
