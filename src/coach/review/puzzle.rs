//! Boards with a clear answer: from a player's own mistakes, and the starter set.

use std::sync::LazyLock;

use serde::{Deserialize, Serialize};

use crate::{
    coach::{
        advice::{
            hint::Effort,
            pattern::Pattern,
            ranking::{Grade, rank},
        },
        parameters::{
            grades::{MISTAKE, SLIP},
            review::{PUZZLE_BUDGET_FACTOR, PUZZLE_EXTRA_DEPTH},
        },
    },
    engine::Engine,
    rules::{Board, Direction, notation::any_board},
};

/// An answer must stand under this search too.
const SECOND_LOOK: Effort = Effort {
    budget: PUZZLE_BUDGET_FACTOR * Effort::USUAL.budget,
    depth: Effort::USUAL.depth + PUZZLE_EXTRA_DEPTH,
};

/// Its answers are not kept: they are the moves that the coach finds sound.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Puzzle {
    #[serde(with = "any_board")]
    pub board: Board,
    pub fours: u8,
    /// What goes wrong with the tempting move.
    pub pattern: Pattern,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Difficulty {
    Easy,
    Medium,
    Hard,
}

/// A puzzle of the starter set.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Lesson {
    pub difficulty: Difficulty,
    pub puzzle: Puzzle,
}

/// The easy ones first, pattern by pattern. `tools/train` makes them.
pub static LESSONS: LazyLock<Vec<Lesson>> = LazyLock::new(|| {
    serde_json::from_str(include_str!("../../../assets/coach/lessons.json"))
        .expect("the generator's output")
});

/// `None` unless each move is plainly right or plainly wrong, and `tempting` is wrong for a
/// reason that can be seen.
pub fn puzzle(
    engine: &mut Engine,
    board: &Board,
    tempting: Direction,
    fours: u8,
) -> Option<Puzzle> {
    let ranking = rank(engine, board, fours, Effort::USUAL);
    let wrong = ranking
        .of(tempting)
        .filter(|ranked| !ranked.grade.is_sound())?;
    let pattern = wrong.difference?.pattern();
    if !Pattern::LESSONS.contains(&pattern)
        || ranking.0.iter().any(|ranked| ranked.grade == Grade::Slip)
    {
        return None;
    }
    let second_look = rank(engine, board, fours, SECOND_LOOK);
    let holds = ranking.0.iter().all(|ranked| {
        let cost = second_look.of(ranked.direction).map(|again| again.cost);
        cost.is_some_and(|cost| match ranked.grade.is_sound() {
            true => cost < SLIP / 2.0,
            // A cost that fades this fast with depth is gone a few moves deeper.
            false => cost >= MISTAKE.max(ranked.cost / 2.0),
        })
    });
    holds.then_some(Puzzle {
        board: *board,
        fours,
        pattern,
    })
}
