//! The list of topics to practise, and a puzzle.

use bevy::prelude::*;

use super::ranked_moves::waiting;
use crate::{
    coach::{LESSONS, Pattern, RankedMove, Ranking},
    game::{
        app::{Navigate, Screen, WallClock},
        screens::parts::{buttons, comment, link, sheet, study},
        study::{Answer, Evaluation, NextPuzzle, Notes, Practice, Practise, StudyBoard},
        ui::{Block, Control, ListItem, Page, Tone},
    },
    storage::{Standing, Topic},
    text::{Phrase, advice, compose, lessons, words},
};

pub fn list_page(notes: Res<Notes>, clock: Res<WallClock>) -> Page {
    let item = |topic: Topic, detail: Phrase| {
        let puzzles = notes.notebook.puzzles(topic, clock.now());
        let count_of = |wanted| {
            puzzles
                .iter()
                .filter(|&&(_, standing)| standing == wanted)
                .count()
        };
        let (count, total, due) = (
            count_of(Standing::Solved),
            puzzles.len(),
            count_of(Standing::Due),
        );
        Block::ListItem(ListItem {
            control: Control::new(topic, Practise(topic)).enabled_if(total > 0),
            badge: match (total, due) {
                (0, _) => None,
                (_, 0) => Some(words::CountOf { count, total }.into()),
                (_, count) => Some(words::puzzles_due(count)),
            },
            detail: if total > 0 {
                detail
            } else {
                words::PUZZLES_NONE_YET
            },
            tone: if total > 0 && count == total {
                Tone::Good
            } else {
                Tone::Plain
            },
        })
    };
    let own = [
        item(Topic::Mistakes, words::PUZZLES_OWN_ABOUT),
        Block::ListItem(ListItem {
            control: link(words::DRILLS, Screen::Drills),
            badge: None,
            detail: words::DRILLS_ABOUT,
            tone: Tone::Plain,
        }),
        Block::Heading(words::LESSONS),
    ];
    let lessons =
        Pattern::LESSONS.map(|pattern| item(Topic::Pattern(pattern), lessons::rule(pattern)));
    let mut blocks = Vec::from_iter(own.into_iter().chain(lessons));
    blocks.insert(blocks.len().div_ceil(2), Block::NextColumn);
    sheet(words::PUZZLES, blocks)
}

pub fn page(practice: Res<Practice>, evaluation: Res<Evaluation>) -> Page {
    let (Some(puzzle), Some(question)) = (practice.puzzle(), practice.question()) else {
        return end_of_round(&practice);
    };
    let lesson = LESSONS.iter().find(|lesson| lesson.puzzle == *puzzle);
    let place = match practice.place < practice.round {
        true => words::CountOf {
            count: practice.place + 1,
            total: practice.round,
        }
        .into(),
        false => words::PUZZLE_AGAIN,
    };
    let aside = words::Details {
        first: place,
        next: lesson.map_or(words::PUZZLE_OWN, |lesson| lesson.difficulty.into()),
    };
    let Some((marked, ranking)) = practice.marked.zip(evaluation.ranking(question)) else {
        let text = match (practice.answer, practice.topic) {
            (Some(_), _) => waiting(&evaluation, question),
            (None, Topic::Pattern(pattern)) => lessons::rule(pattern),
            (None, Topic::Mistakes) => words::PUZZLE_OWN_TASK,
        };
        let give_up = Control::new(words::PUZZLE_SHOW, Answer::GiveUp);
        let blocks = [
            comment(words::PUZZLE_TASK, text, Tone::Plain),
            buttons([give_up]),
        ];
        return study(practice.topic, aside, blocks);
    };
    let (heading, tone) = match (marked.is_right, practice.answer) {
        (true, _) => (words::PUZZLE_RIGHT, Tone::Good),
        (false, Some(Answer::GiveUp)) => (words::PUZZLE_ANSWER, Tone::Plain),
        (false, _) => (words::PUZZLE_WRONG, Tone::Bad),
    };
    let blocks = [
        comment(
            heading,
            explanation(ranking, practice.answer, puzzle.pattern),
            tone,
        ),
        buttons([
            Control::new(words::PUZZLE_NEXT, NextPuzzle).primary(),
            Control::new(words::ANALYSE, StudyBoard(question)),
        ]),
    ];
    study(practice.topic, aside, blocks).on_confirm(NextPuzzle)
}

/// A right move, and what it does that a wrong one does not.
fn explanation(ranking: &Ranking, answer: Option<Answer>, pattern: Pattern) -> Phrase {
    let played = match answer {
        Some(Answer::Slide(direction)) => ranking.of(direction),
        _ => None,
    };
    let shows_pattern = |ranked: &RankedMove| ranked.pattern() == Some(pattern);
    let ranked = ranking.0.iter().copied();
    let telling = ranked.clone().filter(shows_pattern).chain(ranked.clone());
    let right = played
        .into_iter()
        .chain(ranked)
        .find(|ranked| ranked.grade.is_sound());
    let wrong = played
        .into_iter()
        .chain(telling)
        .find(|ranked| !ranked.grade.is_sound());
    let right = right.map(|right| advice::contrast(ranking, &right, wrong.as_ref()));
    let wrong = wrong.map(|wrong| advice::verdict(ranking, &wrong));
    let sentences = match played.is_some_and(|played| !played.grade.is_sound()) {
        true => [wrong, right],
        false => [right, wrong],
    };
    compose::paragraph(sentences.into_iter().flatten()).unwrap_or(words::ELLIPSIS)
}

fn end_of_round(practice: &Practice) -> Page {
    let (missed, total) = (practice.missed(), practice.round);
    let result = words::CountOf {
        count: total - missed,
        total,
    };
    let blocks = [
        comment(
            words::round_result(result),
            words::round_missed(missed),
            Tone::Good,
        ),
        buttons([
            Control::new(words::ROUND_DONE, Navigate::Back).primary(),
            Control::new(words::ROUND_MORE, Practise(practice.topic)),
        ]),
    ];
    study(practice.topic, words::ROUND_OVER, blocks).on_confirm(Navigate::Back)
}
