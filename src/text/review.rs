//! The wording of a review, in the window and on the command line.

use super::{phrase::Phrase, words};
use crate::coach::{
    DANGER_MOVES, EXACT_MOVES, TRIAL_MOVES,
    review::{BadLuck, MOST_SHOWN, Mistake, Review},
};

pub fn headline(review: &Review) -> Phrase {
    match review.mistakes.len() {
        count @ ..=MOST_SHOWN => words::Mistakes { count }.into(),
        count => words::ManyMistakes {
            count,
            shown: MOST_SHOWN,
        }
        .into(),
    }
}

pub fn danger_caption() -> Phrase {
    words::DangerPlot {
        moves: DANGER_MOVES,
    }
    .into()
}

pub fn advice(&Mistake { played, better, .. }: &Mistake) -> Phrase {
    words::MistakeAdvice { played, better }.into()
}

pub fn reason(Mistake { evidence, .. }: &Mistake) -> Phrase {
    match evidence.exact_risks {
        Some(risks) => words::ReasonExact {
            moves: EXACT_MOVES as u32,
            played: chance(risks.played),
            better: chance(risks.better),
        }
        .into(),
        None => words::ReasonTrials {
            trials: evidence.trials,
            moves: TRIAL_MOVES,
            played: evidence.losses.played,
            better: evidence.losses.better,
        }
        .into(),
    }
}

pub fn bad_luck(luck: &BadLuck) -> Phrase {
    words::ReasonBadLuck {
        moves: EXACT_MOVES as u32,
        before: chance(luck.risk_before_tile),
        after: chance(luck.risk_after_tile),
    }
    .into()
}

/// Never rounded to none or to certain.
fn chance(risk: f32) -> Phrase {
    match risk * 100.0 {
        ..=0.0 => words::CHANCE_NONE,
        ..1.0 => words::CHANCE_TINY,
        99.9999.. => words::Percent { number: 100u8 }.into(),
        percent => words::Percent {
            number: percent.round().min(99.0) as u8,
        }
        .into(),
    }
}
