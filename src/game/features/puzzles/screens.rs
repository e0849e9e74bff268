//! The list of topics to practise, and the page of a puzzle.

use super::practice::{Answer, NextPuzzle, Practice, Practise};
use crate::{
    coach::{LESSONS, Pattern, RankedMove, Ranking},
    game::{
        features::{
            arrows::arrow_row,
            menu::MENU,
            settings::ActiveSettings,
            study::{Evaluation, Notes, ShowsNotes, StudyBoard, waiting},
        },
        prelude::*,
    },
    storage::{Standing, Topic},
};

/// Other ways to practise, which the list offers above its lessons.
pub const OTHER_PRACTICE: Slot<ListItem> = Slot::new("other practice");

pub fn plugin(app: &mut App) {
    app.add_screen::<TopicsScreen, _>(list_page)
        .add_screen::<Practice, _>(page);
    MENU.fill(app, 40, |_| {
        let open = link(words::PRACTICE, TopicsScreen).with_icon(Icon::Hint);
        Some(ListItem::new(open, words::MENU_PRACTICE))
    });
}

#[derive(Component, Clone, Debug, PartialEq)]
#[require(ShowsNotes)]
struct TopicsScreen;

fn list_page(world: &World, notes: Res<Notes>, clock: Res<WallClock>) -> Page {
    let item = |topic: Topic, detail: Phrase| {
        let puzzles = notes.notebook.puzzles(topic, clock.now());
        let count_of = |standing| puzzles.iter().filter(|puzzle| puzzle.1 == standing).count();
        let (count, total) = (count_of(Standing::Solved), puzzles.len());
        let (detail, tone) = match total {
            0 => (words::PUZZLES_NONE_YET, Tone::Plain),
            _ if count == total => (detail, Tone::Good),
            _ => (detail, Tone::Plain),
        };
        Block::ListItem(ListItem {
            control: Control::new(topic, Practise(topic)).enabled_if(total > 0),
            badge: match (total, count_of(Standing::Due)) {
                (0, _) => None,
                (_, 0) => Some(words::CountOf { count, total }.into()),
                (_, count) => Some(words::puzzles_due(count)),
            },
            figure: None,
            detail,
            tone,
        })
    };
    let mut blocks = vec![item(Topic::Mistakes, words::PUZZLES_OWN_ABOUT)];
    blocks.extend(OTHER_PRACTICE.entries(world).map(Block::ListItem));
    blocks.extend([Block::NextColumn, Block::Heading(words::LESSONS)]);
    blocks.extend(
        Pattern::LESSONS.map(|pattern| item(Topic::Pattern(pattern), lessons::rule(pattern))),
    );
    sheet(words::PRACTICE, blocks)
}

fn page(
    practice: Single<&Practice>,
    evaluation: Res<Evaluation>,
    settings: Res<ActiveSettings>,
) -> Page {
    let (Some(puzzle), Some(question)) = (practice.puzzle(), practice.question()) else {
        return end_of_round(&practice);
    };
    let lesson = LESSONS.iter().find(|lesson| lesson.puzzle == *puzzle);
    let (count, total) = (practice.place + 1, practice.round);
    let place = match count <= total {
        true => words::CountOf { count, total }.into(),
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
        let task = comment(words::PUZZLE_TASK, text, Tone::Plain);
        let give_up = button(words::PUZZLE_SHOW, Answer::GiveUp);
        let arrows = arrow_row(&settings, true, Answer::Slide);
        return study(practice.topic, aside, arrows).and([task, give_up]);
    };
    let (heading, tone) = match (marked.is_right, practice.answer) {
        (true, _) => (words::PUZZLE_RIGHT, Tone::Good),
        (false, Some(Answer::GiveUp)) => (words::PUZZLE_ANSWER, Tone::Plain),
        (false, _) => (words::PUZZLE_WRONG, Tone::Bad),
    };
    let explanation = explanation(ranking, practice.answer, puzzle.pattern);
    let blocks = [
        comment(heading, explanation, tone),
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
    let is_sound = |ranked: &RankedMove| ranked.grade.is_sound();
    let right = played.into_iter().chain(ranked).find(is_sound);
    let wrong = (played.into_iter().chain(telling)).find(|ranked| !is_sound(ranked));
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
    let count = total - missed;
    let result = words::round_result(words::CountOf { count, total });
    let blocks = [
        comment(result, words::round_missed(missed), Tone::Good),
        buttons([
            Control::new(words::ROUND_DONE, Navigate::Back).primary(),
            Control::new(words::ROUND_MORE, Practise(practice.topic)),
        ]),
    ];
    study(practice.topic, words::ROUND_OVER, blocks).on_confirm(Navigate::Back)
}
