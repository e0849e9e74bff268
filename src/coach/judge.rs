//! Judges one move, from the board before its tile appeared.

use serde::{Deserialize, Serialize};

use super::{
    model::{Model, Odds},
    risk::risk_after_slide,
    search::Search,
    table::Table,
    task::Task,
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
const CHECKPOINTS: [u32; 4] = [32, 64, 128, 256];
/// A mistake raises the chance of losing by at least this.
const CLEAR_RISE: f32 = 0.1;
/// And by this many standard errors.
const SURE: f32 = 3.0;
/// Every move is compared at this depth.
const SCREENING_DEPTH: i16 = 2;
/// A move whose value trails another's by this share is looked into.
const SUSPECT_LAG: f32 = 0.05;
/// A large board with more empty cells than this is taken to be in no danger.
const ROOMY: u32 = 5;

/// A figure for the move that was played, and for the best other.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Compared<T> {
    pub played: T,
    pub better: T,
}

/// Why a move was a mistake.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Evidence {
    pub trials: u32,
    pub losses: Compared<u32>,
    /// Within [`EXACT_MOVES`], if that alone shows the difference.
    pub exact_risks: Option<Compared<f32>>,
}

impl Evidence {
    pub fn rise(&self) -> f32 {
        (self.losses.played as f32 - self.losses.better as f32) / self.trials as f32
    }

    /// As if the trials were unpaired, which errs on the large side.
    fn standard_error(&self) -> f32 {
        let trials = self.trials as f32;
        let variance = |losses: u32| {
            let share = (losses as f32 + 0.5) / (trials + 1.0);
            share * (1.0 - share) / trials
        };
        (variance(self.losses.played) + variance(self.losses.better)).sqrt()
    }
}

pub struct Verdict {
    /// The share of quick trial games that were lost after the move.
    pub danger: f32,
    /// The index of a better move, and the evidence.
    pub mistake: Option<(usize, Evidence)>,
    /// The exact risk of the move played, and the least of any move.
    pub risks: Compared<f32>,
}

pub struct Judge<'a> {
    pub table: &'a mut Table,
    pub odds: Odds,
    /// The index of the move played.
    pub played: usize,
}

impl Task for Judge<'_> {
    type Answer = Verdict;

    fn run<M: Model>(mut self, model: &M, board: M::State) -> Verdict {
        let (odds, slides) = (self.odds, model.slides(board));
        let quick = Trials {
            odds,
            moves: DANGER_MOVES,
            depth: 0,
            seed: 0,
        };
        // Larger boards are slow to try out, and safe while they have room.
        let has_room = !M::IS_FAST && model.empty_cells(slides[self.played]).count_ones() > ROOMY;
        let losses = if has_room {
            0
        } else {
            quick.losses(model, self.table, slides[self.played], 0..DANGER_TRIALS)
        };

        self.table.clear();
        let mut risks = [f32::MAX; 4];
        for (index, slid) in model.moves(board) {
            risks[index] = risk_after_slide(model, odds, self.table, slid, EXACT_MOVES);
        }
        let least_risk = risks.into_iter().fold(1.0, f32::min);
        let is_safe = losses == 0 && risks[self.played] < CLEAR_RISE / 2.0;
        Verdict {
            danger: losses as f32 / DANGER_TRIALS as f32,
            mistake: if is_safe {
                None
            } else {
                self.find_better_move(model, board, risks)
            },
            risks: Compared {
                played: risks[self.played],
                better: least_risk,
            },
        }
    }
}

impl Judge<'_> {
    /// The search's values only choose what to test. The evidence is counted losses.
    fn find_better_move<M: Model>(
        &mut self,
        model: &M,
        board: M::State,
        risks: [f32; 4],
    ) -> Option<(usize, Evidence)> {
        let mut search = Search::new(model, self.odds, self.table);
        let mut values = [f32::MIN; 4];
        for (index, slid) in model.moves(board) {
            values[index] = search.value_after_slide(slid, SCREENING_DEPTH);
        }
        let played = self.played;
        let is_safer = |other: usize, by: f32| risks[played] - risks[other] >= by;
        let is_suspect = |&other: &usize| {
            values[other] - values[played] > values[other] * SUSPECT_LAG
                || is_safer(other, CLEAR_RISE / 2.0)
        };
        let better = (model.moves(board).map(|(index, _)| index))
            .filter(is_suspect)
            .max_by(|&a, &b| values[a].total_cmp(&values[b]))?;

        let slides = model.slides(board);
        let mut evidence = self.confirm(
            model,
            Compared {
                played: slides[played],
                better: slides[better],
            },
        )?;
        evidence.exact_risks = is_safer(better, CLEAR_RISE).then_some(Compared {
            played: risks[played],
            better: risks[better],
        });
        Some((better, evidence))
    }

    /// Stops as soon as the answer is plain either way.
    fn confirm<M: Model>(&mut self, model: &M, slid: Compared<M::State>) -> Option<Evidence> {
        let trials = Trials {
            odds: self.odds,
            moves: TRIAL_MOVES,
            depth: i16::from(M::IS_FAST),
            seed: 1,
        };
        let mut evidence = Evidence {
            trials: 0,
            losses: Compared::default(),
            exact_risks: None,
        };
        for count in CHECKPOINTS {
            let numbers = evidence.trials..count;
            evidence.losses.played +=
                trials.losses(model, self.table, slid.played, numbers.clone());
            evidence.losses.better += trials.losses(model, self.table, slid.better, numbers);
            evidence.trials = count;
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
