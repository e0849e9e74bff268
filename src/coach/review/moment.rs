//! The result of a review.

use serde::{Deserialize, Serialize};

use super::{accuracy::Accuracy, puzzle::Puzzle};
use crate::{
    coach::{
        advice::{
            drawback::Drawback,
            pattern::Pattern,
            plan::Plan,
            ranking::{Grade, Merit},
        },
        assessment::Chance,
        parameters::review::NOTABLE_LUCK,
        players::Strength,
    },
    rules::Direction,
};

const PLOT_PARTS: usize = 60;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Review {
    pub moves: usize,
    pub strength: Strength,
    /// The lowest chance in each equal part of the game, or `None` where no move had one.
    pub plot: Vec<Option<f32>>,
    /// Every Mistake and Blunder, and each Slip whose forced slide came and cost as much, in the order of play.
    pub mistakes: Vec<Mistake>,
    /// The indices of the unsound moves that autoplay made. They count as no mistakes.
    pub autoplayed: Vec<usize>,
    /// The few that are worth a look, the most important first.
    pub moments: Vec<Moment>,
    /// The game was lost, so its first moment is its turning point.
    pub is_lost: bool,
    /// The game made the largest tile that its board allows.
    pub has_largest_tile: bool,
    /// Some moves have no chance only because a file could not be downloaded.
    pub lacks_files: bool,
    pub habit: Option<Pattern>,
    pub puzzles: Vec<Puzzle>,
    pub accuracy: Accuracy,
    /// The gain and the variance of all the new tiles whose luck is known.
    pub luck: Option<(f32, f32)>,
    /// One for each move. The window has no use for so much.
    #[serde(skip)]
    pub judged: Vec<Judged>,
}

/// The numbers of one move.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Judged {
    pub chance: Option<Chance>,
    /// The chance after the best move and after this one, in the assessment's own measure.
    pub best: f32,
    pub played: f32,
    /// The chance that the player gave away, and the cost that it is graded by. Both are 0 for autoplay.
    pub error: f32,
    pub cost: f32,
    /// `None` for a sound move.
    pub grade: Option<Grade>,
    pub luck: Option<Luck>,
}

/// What a new tile did to the chance.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Luck {
    pub gain: f32,
    /// The variance of the gain, over all the tiles that could have come.
    pub variance: f32,
    /// The odds of a tile that is no better.
    pub odds_as_bad: f32,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Mistake {
    /// How many moves came before it.
    pub index: usize,
    pub played: Direction,
    pub better: Direction,
    pub grade: Grade,
    /// The chance that it gave away, with what was lost to a forced slide that it risked.
    pub error: f32,
    pub drawback: Drawback,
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
    Mistake(Mistake, Option<Outcome>),
    /// A sound move, whose new tile of this exponent fell badly.
    BadLuck(u8, Misfortune),
    /// The one sound move in a tight spot, with what set it apart.
    GoodMove(Merit),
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
    /// The tile did none of the above, but was among the worst of the tiles that could have come.
    FellBadly,
}

impl Review {
    pub fn turning_point(&self) -> Option<&Moment> {
        self.moments.first().filter(|_| self.is_lost)
    }

    /// The luck of the whole game, in standard deviations.
    pub fn luck_deviations(&self) -> Option<f32> {
        (self.luck).map(|(gain, variance)| gain / variance.sqrt().max(f32::EPSILON))
    }

    /// Whether luck was good, or `None` if it was about average or is not known.
    pub fn was_lucky(&self) -> Option<bool> {
        let deviations = self.luck_deviations()?;
        (deviations.abs() >= NOTABLE_LUCK).then_some(deviations > 0.0)
    }

    /// The moves in each equal part of the game, for the plot.
    pub fn parts(&self) -> impl Iterator<Item = &[Judged]> {
        let count = self.judged.len().min(PLOT_PARTS);
        let start = move |part: usize| {
            (part as u64 * self.judged.len() as u64).div_ceil(count as u64) as usize
        };
        (0..count).map(move |part| &self.judged[start(part)..start(part + 1)])
    }
}

impl Moment {
    pub fn pattern(&self) -> Pattern {
        match self.kind {
            MomentKind::Mistake(mistake, _) => mistake.drawback.pattern(),
            MomentKind::BadLuck(..) => Pattern::BadLuck,
            MomentKind::GoodMove(_) => Pattern::GoodMove,
            MomentKind::SlowDecline => Pattern::SlowDecline,
        }
    }

    pub fn better(&self) -> Option<Direction> {
        match self.kind {
            MomentKind::Mistake(mistake, _) => Some(mistake.better),
            _ => None,
        }
    }
}
