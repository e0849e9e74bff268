//! Goes through a game, and judges each move on the board before its tile appeared.

use super::{
    engine::{Coach, Level},
    moment::{Mistake, Moment, MomentKind, Review},
    outlook::{Seat, cost},
    person::Strength,
    ranking::{BLUNDER, Effort, Grade, SLIP, gives_up_corner},
    story::{Findings, Step},
};
use crate::rules::{Board, Direction, Game};

const MOST_BARS: usize = 60;
const MOST_PUZZLES: usize = 3;
/// Progress is told, and the review can be stopped, after this many moves.
const MOVES_AT_ONCE: usize = 16;
/// A game is an expert's if the engine agrees with this many moves of a sample.
const SAMPLE: usize = 50;
const EXPERT_AGREEMENT: usize = 40;
/// A tight spot has no more empty cells than this.
const TIGHT: u32 = 3;

/// What is known of one move.
pub struct Verdict {
    pub step: Step,
    /// A slip or worse.
    pub mistake: Option<Mistake>,
    /// With what the next best move would have cost.
    pub praise: Option<(f32, Moment)>,
}

impl Coach {
    /// `goes_on` is told the share that is done, and can stop the review.
    pub fn review(&mut self, game: &Game, mut goes_on: impl FnMut(f32) -> bool) -> Option<Review> {
        let seat = Seat {
            strength: self.strength_of(game),
            percent_fours: game.setup().rules.fours,
        };
        let (moves, mut position) = (game.moves().len(), game.position_after(0));
        let mut review = Review {
            moves,
            strength: seat.strength,
            danger: vec![0.0; moves.min(MOST_BARS)],
            is_lost: game.board().is_over(),
            ..Review::default()
        };
        let mut findings = Findings::default();
        for (index, &played) in game.moves().iter().enumerate() {
            let verdict = self.judge(&position.board, index, played, seat);
            let bar = review.bar_of(index);
            review.danger[bar] = review.danger[bar].max(1.0 - verdict.step.played);
            findings.steps.push(verdict.step);
            findings.slips.extend(verdict.mistake);
            findings.praises.extend(verdict.praise);
            position.play(played);
            if index % MOVES_AT_ONCE == 0 {
                goes_on(index as f32 / moves as f32).then_some(())?;
            }
        }
        review.moments = self.moments(game, seat, &findings);
        let is_told = |slip: &Mistake| review.moments.iter().any(|told| told.index == slip.index);
        review.mistakes = (findings.slips.into_iter())
            .filter(|slip| slip.grade >= Grade::Mistake || is_told(slip))
            .collect();
        let puzzles = review.moments.iter().filter_map(|moment| {
            moment.better()?;
            let board = game.position_after(moment.index).board;
            self.puzzle(&board, moment.played, seat)
        });
        review.puzzles = puzzles.take(MOST_PUZZLES).collect();
        Some(review)
    }

    /// By its largest tile, unless it was played as the engine plays.
    pub fn strength_of(&mut self, game: &Game) -> Strength {
        let moves = game.moves();
        let agrees = |&sample: &usize| {
            let (index, fours) = (sample * moves.len() / SAMPLE, game.setup().rules.fours);
            self.would_play(&game.position_after(index).board, fours, moves[index])
        };
        match moves.len() >= SAMPLE && (0..SAMPLE).filter(agrees).count() >= EXPERT_AGREEMENT {
            true => Strength::Expert,
            false => Strength::shown_by(&game.board()),
        }
    }

    fn would_play(&mut self, board: &Board, percent_fours: u8, direction: Direction) -> bool {
        self.best_move(board, percent_fours, Level::Standard.budget()) == Some(direction)
    }

    pub fn judge(&mut self, board: &Board, index: usize, played: Direction, seat: Seat) -> Verdict {
        let depth = Effort::USUAL.depth;
        let outlook = self.outlook(board, played, seat, depth);
        let others = Direction::ALL.map(|way| match way == played {
            true => 0.0,
            // Where the move cannot have cost anything, a large board is spared its trial games.
            false if outlook == 1.0 => 1.0,
            false => self.outlook(board, way, seat, depth),
        });
        let best_other = others.into_iter().fold(0.0, f32::max);
        let mut verdict = Verdict {
            step: Step {
                best: outlook.max(best_other),
                played: outlook,
            },
            mistake: None,
            praise: None,
        };
        let is_suspect = cost(board, outlook, best_other) >= SLIP || gives_up_corner(board, played);
        let stands_out = board.empty_cells().count_ones() <= TIGHT
            && cost(board, best_other, outlook) >= BLUNDER;
        if !is_suspect && !stands_out {
            return verdict;
        }
        let ranking = self.rank(board, seat, Effort::USUAL);
        let (Some(ranked), [best, second, ..]) = (ranking.of(played), &ranking.0[..]) else {
            return verdict;
        };
        match (ranked.grade, ranked.difference) {
            (Grade::Best, Some(difference)) if stands_out => {
                let kind = MomentKind::GoodMove(difference);
                verdict.praise = Some((
                    second.cost,
                    Moment {
                        index,
                        played,
                        kind,
                    },
                ));
            }
            // The hint suits a club player. An expert may do as the engine does.
            _ if seat.strength == Strength::Expert
                && self.would_play(board, seat.percent_fours, played) => {}
            (grade @ (Grade::Slip | Grade::Mistake | Grade::Blunder), Some(difference)) => {
                verdict.mistake = Some(Mistake {
                    index,
                    played,
                    better: best.direction,
                    grade,
                    cost: ranked.cost,
                    difference,
                });
            }
            _ => {}
        }
        verdict
    }
}
