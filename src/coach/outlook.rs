//! How a player of some strength can expect to fare after a move, from 0 to 1.
//!
//! It is an estimate, and is never shown as a chance.

use serde::{Deserialize, Serialize};

use super::{
    engine::Coach,
    model::{Model, Odds},
    person::Strength,
    search::Search,
    table::Table,
    task::{Task, run_as},
    trials::{Goal, Trials},
};
use crate::rules::{Board, Direction};

/// A large board with more empty cells than this is taken to be in no danger.
const ROOMY: u32 = 5;
/// Large boards have no learnt weights, so trial games of this length stand in for them.
const TRIAL_MOVES: u32 = 25;
/// The rest are played only if one of the first few is lost.
const FIRST_TRIALS: u32 = 12;
const ALL_TRIALS: u32 = 96;
/// What chance alone can put between two moves' counts.
const TRIAL_NOISE: f32 = 0.06;
/// A loss from a poorer outlook than this counts as a share of this, since little was left to lose.
const POOR_OUTLOOK: f32 = 0.3;

/// Who is playing, and by which rules.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Seat {
    pub strength: Strength,
    pub percent_fours: u8,
}

impl Seat {
    /// For a board with no game behind it.
    pub fn at(board: &Board, percent_fours: u8) -> Self {
        Self {
            strength: Strength::shown_by(board).max(Strength::Club),
            percent_fours,
        }
    }

    pub fn odds(self) -> Odds {
        Odds::new(self.percent_fours)
    }
}

/// The share of the better outlook that the worse has lost.
pub fn cost(board: &Board, worse: f32, better: f32) -> f32 {
    let noise = if board.size() > 4 { TRIAL_NOISE } else { 0.0 };
    (better - worse - noise).max(0.0) / better.max(POOR_OUTLOOK)
}

impl Coach {
    /// 0 for a blocked move. `depth` is how many of the player's next moves are searched.
    pub fn outlook(&mut self, board: &Board, direction: Direction, seat: Seat, depth: i16) -> f32 {
        let task = Outlook {
            table: &mut self.table,
            direction,
            seat,
            depth,
        };
        run_as(seat.strength, board, task)
    }

    /// In the order of `Direction::ALL`.
    pub fn outlooks(&mut self, board: &Board, seat: Seat, depth: i16) -> [f32; 4] {
        Direction::ALL.map(|direction| self.outlook(board, direction, seat, depth))
    }
}

struct Outlook<'a> {
    table: &'a mut Table,
    direction: Direction,
    seat: Seat,
    depth: i16,
}

impl Task for Outlook<'_> {
    type Answer = f32;

    fn run<M: Model>(self, model: &M, board: M::State) -> f32 {
        let (slid, odds) = (
            model.slides(board)[self.direction as usize],
            self.seat.odds(),
        );
        if slid == board {
            return 0.0;
        }
        if M::IS_FAST {
            return Search::new(model, odds, self.table).value_after_slide(slid, self.depth);
        }
        let trials = Trials {
            odds,
            player: self.seat.strength,
            goal: Goal::Moves(TRIAL_MOVES),
            seed: 0,
        };
        if model.empty_cells(slid).count_ones() > ROOMY {
            return 1.0;
        }
        match trials.successes(model, self.table, slid, 0..FIRST_TRIALS) {
            FIRST_TRIALS => 1.0,
            first => {
                let rest = trials.successes(model, self.table, slid, FIRST_TRIALS..ALL_TRIALS);
                (first + rest) as f32 / ALL_TRIALS as f32
            }
        }
    }
}
