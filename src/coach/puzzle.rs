//! Boards with a clear answer: from a player's own mistakes, and the starter set.

use std::sync::LazyLock;

use serde::{Deserialize, Serialize};

use super::{
    engine::Coach,
    outlook::Seat,
    pattern::Pattern,
    person::Strength,
    ranking::{Effort, Grade, MISTAKE, SLIP},
};
use crate::rules::{Board, Direction, notation::any_board};

/// An answer must stand under this search too.
const SECOND_LOOK: Effort = Effort {
    budget: 20 * Effort::USUAL.budget,
    depth: Effort::USUAL.depth + 3,
};

/// Its answers are not kept: they are the moves that the coach finds sound.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Puzzle {
    #[serde(with = "any_board")]
    pub board: Board,
    pub fours: u8,
    pub strength: Strength,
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

/// The easy ones first, pattern by pattern. `benches/tune` makes them.
pub static LESSONS: LazyLock<Vec<Lesson>> = LazyLock::new(|| {
    serde_json::from_str(include_str!("../../assets/coach/lessons.json"))
        .expect("the generator's output")
});

impl Puzzle {
    pub fn seat(&self) -> Seat {
        Seat {
            strength: self.strength,
            percent_fours: self.fours,
        }
    }
}

impl Coach {
    /// `None` unless each move is plainly right or plainly wrong, and `tempting` is wrong for a
    /// reason that can be seen.
    pub fn puzzle(&mut self, board: &Board, tempting: Direction, seat: Seat) -> Option<Puzzle> {
        let ranking = self.rank(board, seat, Effort::USUAL);
        let wrong = ranking
            .of(tempting)
            .filter(|ranked| !ranked.grade.is_sound())?;
        let pattern = wrong.difference?.pattern();
        if !Pattern::LESSONS.contains(&pattern)
            || ranking.0.iter().any(|ranked| ranked.grade == Grade::Slip)
        {
            return None;
        }
        let second_look = self.rank(board, seat, SECOND_LOOK);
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
            fours: seat.percent_fours,
            strength: seat.strength,
            pattern,
        })
    }
}
