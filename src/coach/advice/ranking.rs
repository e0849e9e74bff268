//! The hint, and the grade and reason of every other move, which is measured against the hint.

use serde::{Deserialize, Serialize};

use super::{
    features::{Corner, Features},
    pattern::{Compared, Difference, Pattern},
};
use crate::{
    coach::{
        parameters::grades::*,
        players::{Player, Strength},
    },
    engine::{Engine, Level},
    rules::{Board, Direction, Size},
};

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
    /// For the engine's search.
    pub budget: u64,
    /// For a player's survival chance.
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
    /// How it differs from the hint. For the hint, how another move differs from it.
    pub difference: Option<Difference>,
}

/// The legal moves, the hint's first.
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

/// The share of the better survival chance that the worse has lost.
pub fn cost(board: &Board, worse: f32, better: f32) -> f32 {
    let noise = if board.dimensions().longer_side() > 4 {
        TRIAL_NOISE
    } else {
        0.0
    };
    (better - worse - noise).max(0.0) / better.max(LEAST_CHANCE_AT_STAKE)
}

/// Whether a move takes a tile that is always worth its corner out of it.
pub fn gives_up_corner(board: &Board, direction: Direction) -> bool {
    board.highest() >= ALWAYS_WORTH_A_CORNER
        && Corner::of(board).is_some()
        && (board.slide(direction)).is_some_and(|slide| Corner::of(&slide.board).is_none())
}

/// The engine's move, unless another is nearly as strong and much easier for a person to follow up.
/// It is the same for players of every strength.
pub fn hint(
    engine: &mut Engine,
    board: &Board,
    percent_fours: u8,
    effort: Effort,
) -> Option<Direction> {
    Some(hint_and_chances(engine, board, percent_fours, effort)?.0)
}

/// With the player's survival chances, where the hint needed them.
fn hint_and_chances(
    engine: &mut Engine,
    board: &Board,
    percent_fours: u8,
    effort: Effort,
) -> Option<(Direction, Option<[f32; 4]>)> {
    let club = Player::at(board, percent_fours);
    // Elsewhere the engine has a book of perfect play, or there are no weights for people.
    if board.dimensions() != Size::FOUR_BY_FOUR || club.strength == Strength::Expert {
        return Some((engine.best_move(board, percent_fours, effort.budget)?, None));
    }
    let mut rated = engine.rate_moves(board, club.odds(), effort.budget)?;
    let engines = Direction::ALL[rated.best];
    rated.shares[engines as usize] = HINT_MARGIN;
    let chances = club.survival_chances(engine, board, effort.depth);
    let merit = |way: Direction| rated.shares[way as usize] * chances[way as usize];
    let better = |best, way| if merit(way) > merit(best) { way } else { best };
    Some((
        Direction::ALL.into_iter().fold(engines, better),
        Some(chances),
    ))
}

/// It depends on the board alone, so a move has one grade wherever it is shown.
pub fn rank(engine: &mut Engine, board: &Board, percent_fours: u8, effort: Effort) -> Ranking {
    let Some((hint, chances)) = hint_and_chances(engine, board, percent_fours, effort) else {
        return Ranking::default();
    };
    let player = Player::at(board, percent_fours);
    // The hint suits a club player, but a stronger one may do as the engine does.
    let engines = chances.and_then(|_| engine.best_move(board, percent_fours, effort.budget));
    let chances = chances.unwrap_or_else(|| player.survival_chances(engine, board, effort.depth));
    let check = check_depth(board.cells().len()).map(|deeper| {
        let strength = Strength::Expert;
        Player { strength, ..player }.survival_chances(engine, board, effort.depth + deeper)
    });
    let risks = engine.risks(board, player.odds());
    let features = Direction::ALL.map(|way| Features::after(board, way, player.odds()));
    let against_hint = |direction: Direction| {
        let (worse, better) = (direction as usize, hint as usize);
        let features = Compared {
            worse: features[worse]?,
            better: features[better]?,
        };
        let risks = Compared {
            worse: risks[worse],
            better: risks[better],
        };
        let cost_by = |chances: [f32; 4]| cost(board, chances[worse], chances[better]);
        let cost =
            cost_by(chances).min(check.map_or(1.0, |check| cost_by(check) * CHECK_ALLOWANCE));
        let cost = if Some(direction) == engines {
            0.0
        } else {
            cost
        };
        let grade = match cost {
            _ if Some(direction) == engines => Grade::Good,
            BLUNDER.. => Grade::Blunder,
            MISTAKE.. => Grade::Mistake,
            SLIP.. => Grade::Slip,
            _ if gives_up_corner(board, direction) && features.better.corner.is_some() => {
                Grade::Slip
            }
            _ => Grade::Good,
        };
        Some(RankedMove {
            direction,
            grade,
            cost,
            difference: Some(Difference::between(board, features, risks)),
        })
    };
    let others = Direction::ALL.into_iter().filter(|&way| way != hint);
    let mut moves: Vec<RankedMove> = others.filter_map(against_hint).collect();
    let chance = |ranked: &RankedMove| chances[ranked.direction as usize];
    moves.sort_by(|a, b| (a.grade.cmp(&b.grade)).then(chance(b).total_cmp(&chance(a))));
    let has_a_reason = |other: &&RankedMove| {
        !other.grade.is_sound()
            || other.difference.map(Difference::pattern) != Some(Pattern::Disorder)
    };
    let best = RankedMove {
        direction: hint,
        grade: Grade::Best,
        cost: 0.0,
        difference: (moves.iter().find(has_a_reason).or(moves.first()))
            .and_then(|other| other.difference),
    };
    moves.insert(0, best);
    Ranking(moves)
}
