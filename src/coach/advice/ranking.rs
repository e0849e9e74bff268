//! The grade and reason of every move, which is measured against the hint.

use serde::{Deserialize, Serialize};

use super::{
    features::{Corner, Features},
    hint::{Advice, Effort, advise},
    pattern::{Compared, Difference, Pattern},
};
use crate::{
    coach::{
        parameters::grades::*,
        players::{Player, Strength},
    },
    engine::{CertainWin, Chance, Engine},
    rules::{Board, Direction},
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

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct RankedMove {
    pub direction: Direction,
    pub grade: Grade,
    pub cost: f32,
    /// How it differs from the hint. For the hint, how another move differs from it.
    pub difference: Option<Difference>,
    /// Where the grade comes from one.
    pub chance: Option<Chance>,
    /// Only the hint has it.
    pub win: Option<CertainWin>,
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
    /// For a move other than the hint.
    pub fn of_cost(cost: f32) -> Self {
        match cost {
            BLUNDER.. => Self::Blunder,
            MISTAKE.. => Self::Mistake,
            SLIP.. => Self::Slip,
            _ => Self::Good,
        }
    }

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

/// The cost of each move by the player's survival chances, and those chances.
fn survival_costs(
    engine: &mut Engine,
    board: &Board,
    player: Player,
    effort: Effort,
    advice: &Advice,
) -> ([f32; 4], [f32; 4]) {
    let survival =
        (advice.survival).unwrap_or_else(|| player.survival_chances(engine, board, effort.depth));
    let check = check_depth(board.cells().len()).map(|deeper| {
        let strength = Strength::Expert;
        Player { strength, ..player }.survival_chances(engine, board, effort.depth + deeper)
    });
    let costs = std::array::from_fn(|index| {
        let cost_by =
            |chances: [f32; 4]| cost(board, chances[index], chances[advice.hint as usize]);
        cost_by(survival).min(check.map_or(1.0, |check| cost_by(check) * CHECK_ALLOWANCE))
    });
    (costs, survival)
}

/// It depends on the board alone, so a move has one grade wherever it is shown.
pub fn rank(engine: &mut Engine, board: &Board, percent_fours: u8, effort: Effort) -> Ranking {
    let Some(advice) = advise(engine, board, percent_fours, effort) else {
        return Ranking::default();
    };
    let (
        Advice {
            hint, win, chances, ..
        },
        player,
    ) = (advice, Player::at(board, percent_fours));
    let (costs, worth) = match chances {
        Some(chances) => (
            Direction::ALL.map(|way| chances.cost(way)),
            chances.0.map(|chance| chance.share),
        ),
        None => survival_costs(engine, board, player, effort, &advice),
    };
    // The hint suits a club player, but a stronger one may do as the engine does.
    let engines =
        (advice.survival).and_then(|_| engine.best_move(board, percent_fours, effort.budget));
    let risks = engine.risks(board, player.odds());
    let features = Direction::ALL.map(|way| Features::after(board, way, player.odds()));
    let against_hint = |direction: Direction| {
        let features = Compared::of(features, direction, hint);
        let features = Compared {
            worse: features.worse?,
            better: features.better?,
        };
        let loses_corner = chances.is_none()
            && gives_up_corner(board, direction)
            && features.better.corner.is_some();
        let (cost, grade) = match costs[direction as usize] {
            _ if Some(direction) == engines => (0.0, Grade::Good),
            cost if loses_corner => (cost, Grade::of_cost(cost).max(Grade::Slip)),
            cost => (cost, Grade::of_cost(cost)),
        };
        let compared = (chances.map(|chances| Compared::of(chances.0, direction, hint)))
            .filter(|chances| chances.worse.share < chances.better.share);
        Some(RankedMove {
            direction,
            grade,
            cost,
            difference: Some(Difference::between(
                board,
                features,
                Compared::of(risks, direction, hint),
                compared,
            )),
            chance: chances.map(|chances| chances.of(direction)),
            win: None,
        })
    };
    let others = Direction::ALL.into_iter().filter(|&way| way != hint);
    let mut moves: Vec<RankedMove> = others.filter_map(against_hint).collect();
    let worth = |ranked: &RankedMove| worth[ranked.direction as usize];
    moves.sort_by(|a, b| (a.grade.cmp(&b.grade)).then(worth(b).total_cmp(&worth(a))));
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
        chance: chances.map(|chances| chances.of(hint)),
        win,
    };
    moves.insert(0, best);
    Ranking(moves)
}
