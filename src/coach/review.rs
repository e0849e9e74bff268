//! The review of a game: its danger, the moves that mattered, and whether luck ended it.

use std::ops::Range;

use serde::{Deserialize, Serialize};

use super::{
    Coach, Odds, ask,
    judge::{DANGER_MOVES, EXACT_MOVES, Evidence, Judge, TRIAL_MOVES},
};
use crate::{
    rules::{Direction, Game},
    words,
};

const MOST_BARS: usize = 60;
const MOST_SHOWN: usize = 5;
/// A span is the unit of progress, and of work for a thread.
const SPAN_MOVES: usize = 16;
/// Luck is blamed when a sound move's risk is at most the first, and after its tile the least
/// risk is at least the second.
const BAD_LUCK: [f32; 2] = [0.25, 0.6];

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
    /// Before the tile appeared, and after.
    pub risks: [f32; 2],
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

    pub fn headline(&self) -> String {
        match self.mistakes.len() {
            0 => words::NO_CLEAR_MISTAKE.into(),
            1 => words::ONE_MISTAKE.into(),
            count @ ..=MOST_SHOWN => words::mistakes(count),
            count => words::many_mistakes(count, MOST_SHOWN),
        }
    }

    pub fn danger_caption() -> String {
        words::danger_plot(DANGER_MOVES)
    }
}

impl Mistake {
    pub fn advice(&self) -> String {
        words::mistake_advice(self.better.name(), self.played.name())
    }

    pub fn reason(&self) -> String {
        let Evidence {
            trials,
            losses,
            exact_risks,
        } = self.evidence;
        match exact_risks {
            Some([played, better]) => {
                words::reason_exact(chance(better), EXACT_MOVES, chance(played))
            }
            None => words::reason_trials(losses[1], TRIAL_MOVES, losses[0], trials),
        }
    }
}

impl BadLuck {
    pub fn reason(&self) -> String {
        words::reason_bad_luck(chance(self.risks[1]), chance(self.risks[0]), EXACT_MOVES)
    }
}

/// Never rounded to none or to certain.
fn chance(risk: f32) -> String {
    match risk * 100.0 {
        ..=0.0 => words::CHANCE_NONE.into(),
        ..1.0 => words::CHANCE_TINY.into(),
        99.9999.. => words::percent(100),
        percent => words::percent(percent.round().min(99.0) as u8),
    }
}

impl Coach {
    /// Adds what it finds in some of a game's moves to a review of that game.
    pub fn review_span(&mut self, game: &Game, span: Range<usize>, review: &mut Review) {
        let (odds, moves) = (Odds::new(game.setup().rules.fours), game.moves());
        let mut judge = |index: usize| {
            let (table, played) = (&mut self.table, moves[index] as usize);
            ask(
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
            let [risk, least_risk] = verdict.risks;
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
                && risk <= BAD_LUCK[0].min(least_risk + 0.02)
            {
                let after = if index + 1 == moves.len() {
                    1.0
                } else {
                    judge(index + 1).risks[1]
                };
                let luck = BadLuck {
                    index,
                    risks: [risk, after],
                };
                review.bad_luck = (after >= BAD_LUCK[1]).then_some(luck).or(review.bad_luck);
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
