//! The hint, and the grade and reason of every other move.
//!
//! Each move is measured against the hint's, so no review can condemn a hint.

use serde::{Deserialize, Serialize};

use super::{
    engine::{Coach, Level},
    outlook::{Seat, cost},
    pattern::{Compared, Difference, Pattern},
    person::Strength,
    shape::{Home, Shape},
};
use crate::rules::{Board, Direction};

/// The least cost of each grade, as a share of the outlook.
pub const SLIP: f32 = 0.04;
pub const MISTAKE: f32 = 0.1;
pub const BLUNDER: f32 = 0.25;
/// From 512 up, giving up the corner is at least a slip, even where it could be won back.
const ALWAYS_WORTH_A_CORNER: u8 = 9;
/// On 3×3 the snake is often plainly wrong, so a cost counts only up to this many times what the
/// engine finds, this many moves deeper.
const CHECK_SLACK: f32 = 1.4;
const CHECK_DEPTH: i16 = 4;
/// The hint departs from the engine's move only for one that suits a person this much better.
const CLEAR_GAIN: f32 = 1.02;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Grade {
    Best,
    Good,
    Slip,
    Mistake,
    Blunder,
}

/// How hard the coach looks.
#[derive(Clone, Copy, Debug)]
pub struct Effort {
    /// For the engine.
    pub budget: u64,
    /// For a person's outlook.
    pub depth: i16,
}

impl Effort {
    pub const USUAL: Self = Self {
        budget: Level::Standard.budget(),
        depth: 2,
    };
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct RankedMove {
    pub direction: Direction,
    pub grade: Grade,
    pub cost: f32,
    /// Against the best move. The best move's is against a near rival, and an only move has none.
    pub difference: Option<Difference>,
}

/// The open moves, the hint's first.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Ranking(pub Vec<RankedMove>);

impl Ranking {
    pub fn best(&self) -> Option<RankedMove> {
        self.0.first().copied()
    }

    pub fn of(&self, direction: Direction) -> Option<RankedMove> {
        (self.0.iter().copied()).find(|ranked| ranked.direction == direction)
    }
}

impl Grade {
    /// Whether the move is as good as the best, for all that a player could tell.
    pub fn is_sound(self) -> bool {
        self <= Self::Good
    }
}

/// Whether a move takes a tile that is always worth its corner out of it.
pub fn gives_up_corner(board: &Board, direction: Direction) -> bool {
    board.highest() >= ALWAYS_WORTH_A_CORNER
        && Home::of(board).is_some()
        && (board.slide(direction)).is_some_and(|slide| Home::of(&slide.board).is_none())
}

impl Coach {
    /// The engine's move, unless another is nearly as strong and far easier to follow up. It is the
    /// same for players of every strength.
    pub fn hint(&mut self, board: &Board, percent_fours: u8, effort: Effort) -> Option<Direction> {
        if board.size() > 4 || Strength::shown_by(board) == Strength::Expert {
            return self.best_move(board, percent_fours, effort.budget);
        }
        let (searched, mut shares) = self.weigh(board, percent_fours, effort.budget)?;
        let engines = self.book_move(board).unwrap_or(searched);
        shares[engines as usize] = 1.0;
        let seat = Seat {
            strength: Strength::Club,
            percent_fours,
        };
        let outlooks = self.outlooks(board, seat, effort.depth);
        let merit = |way: Direction| {
            let lead = if way == engines { CLEAR_GAIN } else { 1.0 };
            shares[way as usize] * outlooks[way as usize] * lead
        };
        let better = |best, way| if merit(way) > merit(best) { way } else { best };
        Some(Direction::ALL.into_iter().fold(engines, better))
    }

    pub fn rank(&mut self, board: &Board, seat: Seat, effort: Effort) -> Ranking {
        let Some(hint) = self.hint(board, seat.percent_fours, effort) else {
            return Ranking::default();
        };
        let outlooks = self.outlooks(board, seat, effort.depth);
        let check = (board.size() == 3).then(|| {
            let strength = Strength::Expert;
            self.outlooks(board, Seat { strength, ..seat }, effort.depth + CHECK_DEPTH)
        });
        let risks = self.risks(board, seat.odds());
        let shapes = Direction::ALL.map(|way| Shape::after(board, way, seat.odds()));
        let against_hint = |direction: Direction| {
            let (worse, better) = (direction as usize, hint as usize);
            let shapes = Compared {
                worse: shapes[worse]?,
                better: shapes[better]?,
            };
            let risks = Compared {
                worse: risks[worse],
                better: risks[better],
            };
            let cost_by = |outlooks: [f32; 4]| cost(board, outlooks[worse], outlooks[better]);
            let cost =
                cost_by(outlooks).min(check.map_or(1.0, |check| cost_by(check) * CHECK_SLACK));
            let grade = match cost {
                BLUNDER.. => Grade::Blunder,
                MISTAKE.. => Grade::Mistake,
                SLIP.. => Grade::Slip,
                _ if gives_up_corner(board, direction) && shapes.better.home.is_some() => {
                    Grade::Slip
                }
                _ => Grade::Good,
            };
            Some(RankedMove {
                direction,
                grade,
                cost,
                difference: Some(Difference::between(board, shapes, risks)),
            })
        };
        let others = Direction::ALL.into_iter().filter(|&way| way != hint);
        let mut moves: Vec<RankedMove> = others.filter_map(against_hint).collect();
        let outlook = |ranked: &RankedMove| outlooks[ranked.direction as usize];
        moves.sort_by(|a, b| (a.grade.cmp(&b.grade)).then(outlook(b).total_cmp(&outlook(a))));
        let says_something = |other: &&RankedMove| {
            !other.grade.is_sound()
                || other.difference.map(Difference::pattern) != Some(Pattern::Disorder)
        };
        let best = RankedMove {
            direction: hint,
            grade: Grade::Best,
            cost: 0.0,
            difference: (moves.iter().find(says_something).or(moves.first()))
                .and_then(|other| other.difference),
        };
        moves.insert(0, best);
        Ranking(moves)
    }
}
