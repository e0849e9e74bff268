//! What is said of the patterns and endgames that can be practised.

use super::{advice::tile, phrase::Phrase, words};
use crate::{
    coach::{Difficulty, Drill, Pattern},
    storage::Topic,
};

struct Lesson {
    name: Phrase,
    rule: Phrase,
    /// What the habit does, as the start of a sentence.
    habit: Phrase,
}

fn lesson(pattern: Pattern) -> Lesson {
    use words::*;
    let (name, rule, habit) = match pattern {
        Pattern::CornerGivenUp => (LESSON_CORNER, RULE_CORNER, HABIT_CORNER),
        Pattern::RowBroken => (LESSON_ROW, RULE_ROW, HABIT_ROW),
        Pattern::ForcedSlide => (LESSON_FORCED, RULE_FORCED, HABIT_FORCED),
        Pattern::ReturnMissed => (LESSON_RETURN, RULE_RETURN, HABIT_RETURN),
        Pattern::TileTrapped => (LESSON_TRAPPED, RULE_TRAPPED, HABIT_TRAPPED),
        Pattern::MergeMissed => (LESSON_MERGE, RULE_MERGE, HABIT_MERGE),
        _ => (LESSON_RESCUE, RULE_RESCUE, HABIT_RESCUE),
    };
    Lesson { name, rule, habit }
}

pub fn rule(pattern: Pattern) -> Phrase {
    lesson(pattern).rule
}

pub fn habit(pattern: Pattern, count: usize, losses: usize) -> Phrase {
    let habit = lesson(pattern).habit;
    words::HabitCount {
        habit,
        count,
        losses,
    }
    .into()
}

pub fn habit_in_games(pattern: Pattern, count: usize, games: usize) -> Phrase {
    let habit = lesson(pattern).habit;
    words::HabitInGames {
        habit,
        count,
        games,
    }
    .into()
}

pub fn task(drill: Drill) -> Phrase {
    if drill.target() == drill.building + 1 {
        return words::drill_task_single(tile(drill.building));
    }
    words::DrillTask {
        tile: tile(drill.building),
        target: tile(drill.target()),
    }
    .into()
}

impl From<Drill> for Phrase {
    fn from(drill: Drill) -> Self {
        words::Details {
            first: drill.formation,
            next: tile(drill.building),
        }
        .into()
    }
}

impl From<Topic> for Phrase {
    fn from(topic: Topic) -> Self {
        match topic {
            Topic::Mistakes => words::PUZZLES_OWN,
            Topic::Pattern(pattern) => lesson(pattern).name,
        }
    }
}

impl From<Difficulty> for Phrase {
    fn from(difficulty: Difficulty) -> Self {
        match difficulty {
            Difficulty::Easy => words::DIFFICULTY_EASY,
            Difficulty::Medium => words::DIFFICULTY_MEDIUM,
            Difficulty::Hard => words::DIFFICULTY_HARD,
        }
    }
}
