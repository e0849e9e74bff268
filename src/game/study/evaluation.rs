//! What the coach has said of a single board.

use bevy::prelude::*;

use crate::coach::{Question, Ranking};

/// The answer is kept with its question, so it is never shown for another board.
#[derive(Resource, Default)]
pub struct Evaluation {
    pub(super) ranking: Option<(Question, Ranking)>,
    /// A question that failed is not asked again until a screen opens.
    pub(super) failed: Option<Question>,
}

impl Evaluation {
    pub fn ranking(&self, question: Question) -> Option<&Ranking> {
        let (asked, ranking) = self.ranking.as_ref()?;
        (*asked == question).then_some(ranking)
    }

    pub fn has_failed(&self, question: Question) -> bool {
        self.failed == Some(question)
    }
}
