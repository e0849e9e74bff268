//! The hint, and the grade and reason of every move. They depend on the board alone.

use serde::{Deserialize, Serialize};

use super::{
    drawback::Drawback,
    features::{Corner, Features},
    pattern::Pattern,
};
use crate::{
    coach::{
        assessment::{Assessment, Chance, Question, assess},
        parameters::grades::{BLUNDER, MISTAKE, SLIP},
    },
    engine::{CertainWin, Engine, Level, Odds, certain_win},
    rules::Direction,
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

/// Why the hint is the best move.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Merit {
    OnlyMove,
    Wins(CertainWin),
    /// The move takes the tile with this exponent out of its corner, and is the best move even so.
    LeavesCorner(u8),
    /// What the move does better than every other move, or else than every unsound one.
    Unlike(Drawback),
    /// Nothing sets it apart, so the engine chose it.
    EnginesChoice,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct RankedMove {
    pub direction: Direction,
    pub grade: Grade,
    /// The chance that it loses against the hint, scaled up where even the hint has little.
    pub cost: f32,
    pub chance: Option<Chance>,
    /// Why the move is the best. Only the hint has a merit.
    pub merit: Option<Merit>,
    /// What sets the move apart from the hint. Only an unsound move has a flaw.
    pub flaw: Option<Drawback>,
}

/// The legal moves: the hint, and then the others by their cost.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Ranking(pub Vec<RankedMove>);

impl Grade {
    /// The grade of a move other than the hint.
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

impl RankedMove {
    /// The certain win that the hint begins.
    pub fn win(&self) -> Option<CertainWin> {
        match self.merit? {
            Merit::Wins(win) => Some(win),
            _ => None,
        }
    }

    pub fn pattern(&self) -> Option<Pattern> {
        self.flaw.map(Drawback::pattern)
    }
}

impl Ranking {
    pub fn best(&self) -> Option<RankedMove> {
        self.0.first().copied()
    }

    /// Whether the moves have no chance only because a file could not be downloaded.
    pub fn lacks_files(&self, question: &Question) -> bool {
        question.is_estimated() && self.best().is_some_and(|best| best.chance.is_none())
    }

    pub fn of(&self, direction: Direction) -> Option<RankedMove> {
        (self.0.iter().copied()).find(|ranked| ranked.direction == direction)
    }

    pub fn new(engine: &mut Engine, assessment: &Assessment) -> Self {
        let Some((hint, win)) = choose(engine, assessment) else {
            return Self::default();
        };
        let (board, odds) = (
            &assessment.question.board,
            Odds::new(assessment.question.fours),
        );
        let risks = engine.risks(board, odds);
        let features = Direction::ALL.map(|way| {
            Features::after(
                board,
                way,
                odds,
                assessment.chance(way),
                risks[way as usize],
            )
        });
        let against_hint = |way: Direction| {
            let both = features[way as usize].zip(features[hint as usize]);
            both.into_iter()
                .flat_map(|(worse, better)| Drawback::all(board, &worse, &better))
        };
        let ranked = |way: Direction| {
            let cost = assessment.cost(way) - assessment.cost(hint);
            let grade = if way == hint {
                Grade::Best
            } else {
                Grade::of_cost(cost)
            };
            let flaw = against_hint(way).next().filter(|_| !grade.is_sound());
            RankedMove {
                direction: way,
                grade,
                cost: cost.max(0.0),
                chance: assessment.chance(way),
                merit: None,
                flaw,
            }
        };
        let mut moves = Vec::from_iter(assessment.legal_moves().map(ranked));
        moves.sort_by(|a, b| a.grade.cmp(&b.grade).then(a.cost.total_cmp(&b.cost)));

        let shared_by = |others: &[RankedMove]| {
            let all_differ_so = |&found: &Drawback| {
                (others.iter())
                    .all(|other| against_hint(other.direction).any(|own| own.is_like(found)))
            };
            against_hint(others.first()?.direction).find(all_differ_so)
        };
        let is_plain = |found: &Drawback| !matches!(found, Drawback::LowersChance(_));
        let (others, unsound) = (
            &moves[1..],
            &moves[moves.partition_point(|ranked| ranked.grade.is_sound())..],
        );
        let left_corner = Corner::of(board)
            .filter(|_| features[hint as usize].is_some_and(|hint| hint.corner.is_none()));
        moves[0].merit = Some(match (win, left_corner) {
            (Some(win), _) => Merit::Wins(win),
            _ if others.is_empty() => Merit::OnlyMove,
            (_, Some(corner)) => Merit::LeavesCorner(corner.exponent),
            _ => (shared_by(others).filter(is_plain))
                .or_else(|| shared_by(unsound).filter(is_plain))
                .or_else(|| shared_by(others))
                .map_or(Merit::EnginesChoice, Merit::Unlike),
        });
        Self(moves)
    }
}

/// The move with the best chance, and the certain win that it begins. The shortest certain win breaks a
/// tie, and then the engine. Where there are no chances, all sound moves count as tied.
fn choose(engine: &mut Engine, assessment: &Assessment) -> Option<(Direction, Option<CertainWin>)> {
    let Question { board, fours, .. } = assessment.question;
    let win = match assessment.goal {
        Some(_) => assessment.win,
        None => certain_win(&board, assessment.question.target()),
    };
    let is_tied = |&way: &Direction| match (win, assessment.goal) {
        (Some(win), _) => win.first[way as usize],
        (None, Some(_)) => assessment.error(way) == 0.0,
        (None, None) => assessment.cost(way) < SLIP,
    };
    let tied = Vec::from_iter(assessment.legal_moves().filter(is_tied));
    let engines =
        (tied.len() > 1).then(|| engine.best_move(&board, fours, Level::Standard.budget()));
    let least_costly = || {
        (tied.iter().copied()).min_by(|&a, &b| assessment.cost(a).total_cmp(&assessment.cost(b)))
    };
    let hint = engines
        .flatten()
        .filter(|way| tied.contains(way))
        .or_else(least_costly)?;
    Some((hint, win))
}

/// `None` if the game is over.
pub fn hint(engine: &mut Engine, question: Question) -> Option<Direction> {
    let assessment = assess(engine, question, |_| true)?;
    Some(choose(engine, &assessment)?.0)
}

pub fn rank(engine: &mut Engine, question: Question) -> Ranking {
    let assessment = assess(engine, question, |_| true);
    assessment.map_or_else(Ranking::default, |assessment| {
        Ranking::new(engine, &assessment)
    })
}
