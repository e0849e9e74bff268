//! Judges one move, from the board before its tile appeared.

use serde::{Deserialize, Serialize};

use super::{
    Question,
    field::{Field, Odds},
    risk::risk_after_slide,
    search::Search,
    table::Table,
    trials::Trials,
};

/// The reach of the exact search.
pub const EXACT_MOVES: i16 = 5;
/// The reach of the trial games behind the danger plot, and how many there are.
pub const DANGER_MOVES: u32 = 40;
const DANGER_TRIALS: u32 = 24;
/// The reach of the trial games that confirm a mistake.
pub const TRIAL_MOVES: u32 = 100;
/// The numbers of paired trials after which the evidence is weighed.
const LOOKS: [u32; 4] = [32, 64, 128, 256];
/// A mistake raises the chance of losing by at least this.
const CLEAR_RISE: f32 = 0.1;
/// And by this many standard errors.
const SURE: f32 = 3.0;
/// Every move is compared at this depth.
const SCREENING_DEPTH: i16 = 2;
/// A move whose value trails another's by this share is looked into.
const SUSPECT_LAG: f32 = 0.05;

/// Why a move was a mistake: for the move played, then for the better one.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Evidence {
    pub trials: u32,
    pub losses: [u32; 2],
    /// Within [`EXACT_MOVES`], if that alone shows the difference.
    pub exact_risks: Option<[f32; 2]>,
}

impl Evidence {
    pub fn rise(&self) -> f32 {
        (self.losses[0] as f32 - self.losses[1] as f32) / self.trials as f32
    }

    /// As if the trials were unpaired, which errs on the large side.
    fn standard_error(&self) -> f32 {
        let trials = self.trials as f32;
        let variance = |losses: u32| {
            let share = (losses as f32 + 0.5) / (trials + 1.0);
            share * (1.0 - share) / trials
        };
        (variance(self.losses[0]) + variance(self.losses[1])).sqrt()
    }
}

pub struct Verdict {
    /// The share of quick trial games that were lost after the move.
    pub danger: f32,
    /// The index of a better move, and the evidence.
    pub mistake: Option<(usize, Evidence)>,
    /// The exact risk of the move played, and the least of any move.
    pub risks: [f32; 2],
}

pub struct Judge<'a> {
    pub table: &'a mut Table,
    pub odds: Odds,
    /// The index of the move played.
    pub played: usize,
}

impl Question for Judge<'_> {
    type Answer = Verdict;

    fn ask<F: Field>(mut self, field: &F, board: F::State) -> Verdict {
        let (odds, slides) = (self.odds, field.slides(board));
        let quick = Trials {
            odds,
            moves: DANGER_MOVES,
            depth: 0,
            seed: 0,
        };
        // Larger boards are slow to try out, and safe while they have room.
        let has_room = field.cost() > 1 && field.empty_cells(slides[self.played]).count_ones() > 5;
        let losses = if has_room {
            0
        } else {
            quick.losses(field, self.table, slides[self.played], 0..DANGER_TRIALS)
        };

        self.table.clear();
        let mut risks = [f32::MAX; 4];
        for (index, slid) in field.moves(board) {
            risks[index] = risk_after_slide(field, odds, self.table, slid, EXACT_MOVES);
        }
        let least_risk = risks.into_iter().fold(1.0, f32::min);
        let is_safe = losses == 0 && risks[self.played] < CLEAR_RISE / 2.0;
        Verdict {
            danger: losses as f32 / DANGER_TRIALS as f32,
            mistake: if is_safe {
                None
            } else {
                self.find_better_move(field, board, risks)
            },
            risks: [risks[self.played], least_risk],
        }
    }
}

impl Judge<'_> {
    /// The search's values only choose what to test. The evidence is counted losses.
    fn find_better_move<F: Field>(
        &mut self,
        field: &F,
        board: F::State,
        risks: [f32; 4],
    ) -> Option<(usize, Evidence)> {
        let mut search = Search::new(field, self.odds, self.table);
        let mut values = [f32::MIN; 4];
        for (index, slid) in field.moves(board) {
            values[index] = search.value_after_slide(slid, SCREENING_DEPTH);
        }
        let played = self.played;
        let is_safer = |other: usize, by: f32| risks[played] - risks[other] >= by;
        let is_suspect = |&other: &usize| {
            values[other] - values[played] > values[other] * SUSPECT_LAG
                || is_safer(other, CLEAR_RISE / 2.0)
        };
        let better = (field.moves(board).map(|(index, _)| index))
            .filter(is_suspect)
            .max_by(|&a, &b| values[a].total_cmp(&values[b]))?;

        let slides = field.slides(board);
        let mut evidence = self.confirm(field, [slides[played], slides[better]])?;
        evidence.exact_risks =
            is_safer(better, CLEAR_RISE).then_some([risks[played], risks[better]]);
        Some((better, evidence))
    }

    /// Stops as soon as the answer is plain either way.
    fn confirm<F: Field>(&mut self, field: &F, pair: [F::State; 2]) -> Option<Evidence> {
        let trials = Trials {
            odds: self.odds,
            moves: TRIAL_MOVES,
            depth: i16::from(field.cost() == 1),
            seed: 1,
        };
        let mut evidence = Evidence {
            trials: 0,
            losses: [0; 2],
            exact_risks: None,
        };
        for look in LOOKS {
            for (losses, slid) in evidence.losses.iter_mut().zip(pair) {
                *losses += trials.losses(field, self.table, slid, evidence.trials..look);
            }
            evidence.trials = look;
            let (rise, error) = (evidence.rise(), evidence.standard_error());
            if rise + error < CLEAR_RISE {
                return None;
            }
            if rise - SURE * error > CLEAR_RISE {
                return Some(evidence);
            }
        }
        (evidence.rise() >= CLEAR_RISE.max(SURE * evidence.standard_error())).then_some(evidence)
    }
}
