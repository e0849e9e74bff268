//! The result of a review.

use serde::{Deserialize, Serialize};

use super::{accuracy::Accuracy, puzzle::Puzzle};
use crate::{
    coach::{
        advice::{
            pattern::{Difference, Pattern},
            plan::Plan,
            ranking::Grade,
        },
        parameters::review::NOTABLE_LUCK,
        players::Strength,
    },
    engine::Chances,
    rules::Direction,
};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Review {
    pub moves: usize,
    pub strength: Strength,
    /// The highest danger in each equal part of the game, from 0 to 1.
    pub danger: Vec<f32>,
    /// Every Mistake and Blunder, and each Slip that is a moment, in the order of play.
    pub mistakes: Vec<Mistake>,
    /// The few that are worth a look, the most important first.
    pub moments: Vec<Moment>,
    /// The game was lost, so its first moment is its turning point.
    pub is_lost: bool,
    pub puzzles: Vec<Puzzle>,
    pub accuracy: Accuracy,
    /// Of all the new tiles, where it can be worked out.
    pub luck: Option<Luck>,
    /// For each move. The window has no use for so much.
    #[serde(skip)]
    pub judged: Vec<Judged>,
}

/// The numbers of one move.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Judged {
    pub chances: Option<Chances>,
    /// `None` for a sound move.
    pub grade: Option<Grade>,
    pub cost: f32,
    /// The chance that it lost, against the best move's.
    pub error: f32,
    pub luck: Option<Luck>,
    pub danger: f32,
}

/// The chance that new tiles added or took away.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Luck {
    pub gain: f32,
    pub variance: f32,
}

impl Luck {
    pub fn and(self, other: Self) -> Self {
        Self {
            gain: self.gain + other.gain,
            variance: self.variance + other.variance,
        }
    }

    pub fn deviations(self) -> f32 {
        self.gain / self.variance.sqrt().max(f32::EPSILON)
    }

    /// `None` if it was about average.
    pub fn is_good(self) -> Option<bool> {
        (self.deviations().abs() >= NOTABLE_LUCK).then_some(self.gain > 0.0)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Mistake {
    /// How many moves came before it.
    pub index: usize,
    pub played: Direction,
    pub better: Direction,
    pub grade: Grade,
    pub cost: f32,
    pub difference: Difference,
    pub plan: Option<Plan>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Moment {
    pub index: usize,
    pub played: Direction,
    pub kind: MomentKind,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum MomentKind {
    Mistake {
        mistake: Mistake,
        outcome: Option<Outcome>,
        /// How many more mistakes were made close to it.
        others: usize,
    },
    /// A sound move, whose new tile of this exponent fell badly.
    BadLuck(u8, Misfortune),
    /// The one sound move in a tight spot, with what set it apart from the second best.
    GoodMove(Difference),
    /// No one move or tile lost the game, but after this the board only got worse.
    SlowDecline,
}

/// What followed a mistake. A `u8` is a new tile's exponent.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Outcome {
    /// The slide was forced, and perhaps a tile then landed in the row along this wall.
    Forced(Option<(u8, Direction)>),
    NotForced,
    CornerTaken(u8),
    RowEntered(u8),
    NeverReturned,
    /// The game ended after this many more moves.
    Lost(usize),
}

/// What a new tile did, with the exact chance that one would.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Misfortune {
    EndedGame(f32),
    ForcedSlide(Direction, f32),
    TookCorner(f32),
    /// The least chance of losing within a few moves, before the tile and after it.
    RaisedRisk(f32, f32),
    /// None of those. It was among the worst of the tiles that could have come.
    FellBadly,
}

impl Review {
    pub fn turning_point(&self) -> Option<&Moment> {
        self.moments.first().filter(|_| self.is_lost)
    }

    /// A move's index in `danger`.
    pub fn bar_of(&self, index: usize) -> usize {
        (index as u64 * self.danger.len() as u64 / self.moves as u64) as usize
    }
}

impl Moment {
    pub fn pattern(&self) -> Pattern {
        match self.kind {
            MomentKind::Mistake { mistake, .. } => mistake.difference.pattern(),
            MomentKind::BadLuck(..) => Pattern::BadLuck,
            MomentKind::GoodMove(_) => Pattern::GoodMove,
            MomentKind::SlowDecline => Pattern::SlowDecline,
        }
    }

    pub fn better(&self) -> Option<Direction> {
        match self.kind {
            MomentKind::Mistake { mistake, .. } => Some(mistake.better),
            _ => None,
        }
    }
}
