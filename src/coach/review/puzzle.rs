//! Boards with a clear answer: from a player's own mistakes, and the starter set.

use std::sync::LazyLock;

use serde::{Deserialize, Serialize};

use crate::{
    coach::{
        advice::{
            pattern::Pattern,
            ranking::{Grade, rank},
        },
        assessment::Question,
        parameters::grades::SLIP,
    },
    engine::Engine,
    rules::{Board, Direction, notation::any_board},
};

/// A board to solve. Its answers are not kept: they are the moves that the coach finds sound.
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
    let ranking = rank(engine, Question::new(*board, fours));
    let pattern = ranking.of(tempting)?.pattern()?;
    let is_clear =
        (ranking.0.iter()).all(|ranked| ranked.cost < SLIP / 2.0 || ranked.grade >= Grade::Mistake);
    (is_clear && Pattern::LESSONS.contains(&pattern)).then_some(Puzzle {
        board: *board,
        fours,
        pattern,
    })
}
