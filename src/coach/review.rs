//! The review of a game: its danger, the moves that mattered, and whether luck ended it.

use std::ops::Range;

use serde::{Deserialize, Serialize};

use super::{
    engine::Coach,
    judge::{Compared, EXACT_MOVES, Evidence, Judge},
    model::Odds,
    task::run_on,
};
use crate::rules::{Direction, Game};

const MOST_BARS: usize = 60;
pub const MOST_SHOWN: usize = 5;
/// A span is the unit of progress, and of work for a thread.
const SPAN_MOVES: usize = 16;
/// Luck is only blamed for a move whose risk was at most this,
const SOUND_RISK: f32 = 0.25;
/// and within this of the safest move's,
const AS_SAFE: f32 = 0.02;
/// if its tile raised the least risk to this or more.
const DIRE_RISK: f32 = 0.6;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Review {
    pub moves: usize,
    /// The highest danger in each equal part of the game, from 0 to 1.
    pub danger: Vec<f32>,
    /// In the order of play.
    pub mistakes: Vec<Mistake>,
    pub bad_luck: Option<BadLuck>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Mistake {
    /// How many moves came before it.
    pub index: usize,
    pub played: Direction,
    pub better: Direction,
    pub evidence: Evidence,
}

/// A sound move near the end of a lost game, whose tile fell badly.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct BadLuck {
    pub index: usize,
    pub risk_before_tile: f32,
    pub risk_after_tile: f32,
}

/// The parts that a game's review is made from. They can be reviewed in any order.
pub fn spans(game: &Game) -> impl ExactSizeIterator<Item = Range<usize>> + use<> {
    let moves = game.moves().len();
    (0..moves)
        .step_by(SPAN_MOVES)
        .map(move |start| start..moves.min(start + SPAN_MOVES))
}

impl Review {
    pub fn blank(game: &Game) -> Self {
        let moves = game.moves().len();
        Self {
            moves,
            danger: vec![0.0; moves.min(MOST_BARS)],
            ..Self::default()
        }
    }

    /// The place in `danger` of a move.
    pub fn bar_of(&self, index: usize) -> usize {
        (index as u64 * self.danger.len() as u64 / self.moves as u64) as usize
    }

    pub fn merge(&mut self, other: Self) {
        for (bar, danger) in self.danger.iter_mut().zip(other.danger) {
            *bar = bar.max(danger);
        }
        self.mistakes.extend(other.mistakes);
        self.mistakes.sort_by_key(|mistake| mistake.index);
        self.bad_luck = self
            .bad_luck
            .into_iter()
            .chain(other.bad_luck)
            .max_by_key(|luck| luck.index);
    }

    /// The few that raised the risk most, in the order of play.
    pub fn worst_mistakes(&self) -> Vec<Mistake> {
        let mut worst = self.mistakes.clone();
        worst.sort_by(|a, b| b.evidence.rise().total_cmp(&a.evidence.rise()));
        worst.truncate(MOST_SHOWN);
        worst.sort_by_key(|mistake| mistake.index);
        worst
    }
}

impl Coach {
    /// Adds what it finds in some of a game's moves to a review of that game.
    pub fn review_span(&mut self, game: &Game, span: Range<usize>, review: &mut Review) {
        let (odds, moves) = (Odds::new(game.setup().rules.fours), game.moves());
        let mut judge = |index: usize| {
            let (table, played) = (&mut self.table, moves[index] as usize);
            run_on(
                &game.position_after(index).board,
                Judge {
                    table,
                    odds,
                    played,
                },
            )
        };
        for index in span {
            let verdict = judge(index);
            let bar = review.bar_of(index);
            review.danger[bar] = review.danger[bar].max(verdict.danger);
            let Compared {
                played: risk,
                better: least_risk,
            } = verdict.risks;
            if let Some((better, evidence)) = verdict.mistake {
                let (played, better) = (moves[index], Direction::ALL[better]);
                review.mistakes.push(Mistake {
                    index,
                    played,
                    better,
                    evidence,
                });
            } else if moves.len() - index <= EXACT_MOVES as usize
                && game.board().is_over()
                && risk <= SOUND_RISK.min(least_risk + AS_SAFE)
            {
                let after = if index + 1 == moves.len() {
                    1.0
                } else {
                    judge(index + 1).risks.better
                };
                let luck = BadLuck {
                    index,
                    risk_before_tile: risk,
                    risk_after_tile: after,
                };
                review.bad_luck = (after >= DIRE_RISK).then_some(luck).or(review.bad_luck);
            }
        }
    }

    /// On one thread. `goes_on` is told the share that is done, and can stop the review.
    pub fn review(&mut self, game: &Game, mut goes_on: impl FnMut(f32) -> bool) -> Option<Review> {
        let mut review = Review::blank(game);
        for span in spans(game) {
            let share = span.end as f32 / review.moves as f32;
            self.review_span(game, span, &mut review);
            goes_on(share).then_some(())?;
        }
        Some(review)
    }
}
