//! The four moves of a board, each with its chance, its grade and its reason.

use super::{
    evaluation::Evaluation,
    steps::{ShowWin, Try},
};
use crate::{
    coach::{Grade, Plan},
    game::prelude::*,
};

pub fn tone_of(grade: Grade) -> Tone {
    if grade.is_sound() {
        Tone::Good
    } else {
        Tone::Bad
    }
}

/// Why there is no ranking yet.
pub fn waiting(evaluation: &Evaluation, question: Question) -> Phrase {
    match evaluation.ranking(question) {
        _ if evaluation.has_failed(question) => compose::sentence(words::COACH_FAILED),
        Some(ranking) if ranking.lacks_files(&question) => {
            compose::sentence(words::COACH_LACKS_FILES)
        }
        _ => words::HINT_WAITING,
    }
}

/// The move that was made on a board.
#[derive(Clone, Copy)]
pub struct Played {
    pub direction: Direction,
    /// Autoplay's moves keep their numbers, but are not graded.
    pub is_autoplay: bool,
}

/// The four moves. There are always four, so that nothing shifts when the answer comes. Pressing one tries its move.
/// A line above them says whose chances they are. Below them are a certain win and the formation, if there is one.
pub fn ranked_moves(
    evaluation: &Evaluation,
    question: Question,
    played: Option<Played>,
) -> Vec<Block> {
    let ranking = evaluation.ranking(question);
    let is_open = |way: Direction| question.board.slide(way).is_some();
    let place =
        |way| ranking.and_then(|ranking| ranking.0.iter().position(|open| open.direction == way));
    let mut ways = Direction::ALL;
    ways.sort_by_key(|&way| (!is_open(way), place(way)));
    let rows = ways.map(|way| {
        let ranked = ranking.and_then(|ranking| Some((ranking, ranking.of(way)?)));
        let played = played.filter(|played| played.direction == way);
        let is_autoplay = played.is_some_and(|played| played.is_autoplay);
        let label = match played.is_some() {
            true => words::way_played(advice::capital_way(way)),
            false => advice::capital_way(way),
        };
        ListItem {
            control: (Control::new(label, Try::Move(way)).with_icon(Icon::Arrow(way)))
                .enabled_if(is_open(way)),
            badge: ranked.map(|(_, ranked)| match is_autoplay {
                true => words::GRADE_AUTOPLAY,
                false => ranked.grade.into(),
            }),
            figure: ranked.and_then(|(_, ranked)| ranked.chance.map(advice::chance_of_tile)),
            detail: match ranked {
                Some((ranking, ranked)) => compose::capitalised(advice::reason(ranking, &ranked)),
                None if is_open(way) => words::ELLIPSIS,
                None => words::WAY_BLOCKED,
            },
            tone: (ranked.filter(|_| !is_autoplay))
                .map_or(Tone::Plain, |(_, ranked)| tone_of(ranked.grade)),
        }
    });
    let win = ranking.and_then(|ranking| ranking.best()?.win().filter(|win| win.moves > 1));
    let show = win.map(|win| button(words::SHOW_WIN, ShowWin(question, win.target)));
    let plan = Plan::of(&question.board).map(|plan| Block::Note(compose::sentence(plan)));
    let whose = ranking.map_or_else(
        || waiting(evaluation, question),
        |ranking| advice::whose_chance(&question, ranking),
    );
    [Block::Note(whose), Block::Comparison(rows.into())]
        .into_iter()
        .chain(show)
        .chain(plan)
        .collect()
}
