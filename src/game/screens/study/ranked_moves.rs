//! The four moves of a board, each with its grade and reason.

use crate::{
    coach::{Grade, Plan, worker::Question},
    game::{
        screens::parts::buttons,
        study::{Evaluation, ShowWin, Try},
        ui::{Block, Control, Icon, ListItem, Tone},
    },
    rules::Direction,
    text::{Phrase, advice, compose, words},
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
    match evaluation.has_failed(question) {
        true => compose::sentence(words::COACH_FAILED),
        false => words::HINT_WAITING,
    }
}

/// Always four rows, so that nothing shifts when the answer comes. Pressing one tries its move.
/// Below them are the formation and a certain win, where there is one.
pub fn ranked_moves(
    evaluation: &Evaluation,
    question: Question,
    played: Option<Direction>,
) -> Vec<Block> {
    let ranking = evaluation.ranking(question);
    let is_open = |way: Direction| question.board.slide(way).is_some();
    let place =
        |way| ranking.and_then(|ranking| ranking.0.iter().position(|open| open.direction == way));
    let mut ways = Direction::ALL;
    ways.sort_by_key(|&way| (!is_open(way), place(way)));
    let rows = ways.map(|way| {
        let ranked = ranking.and_then(|ranking| Some((ranking, ranking.of(way)?)));
        let label = match played == Some(way) {
            true => words::way_played(advice::capital_way(way)),
            false => advice::capital_way(way),
        };
        Block::ListItem(ListItem {
            control: (Control::new(label, Try::Move(way)).with_icon(Icon::Arrow(way)))
                .enabled_if(is_open(way)),
            badge: ranked.map(|(_, ranked)| ranked.grade.into()),
            detail: match ranked {
                Some((ranking, ranked)) => compose::capitalised(advice::reason(ranking, &ranked)),
                None if is_open(way) => words::ELLIPSIS,
                None => words::WAY_BLOCKED,
            },
            tone: ranked.map_or(Tone::Plain, |(_, ranked)| tone_of(ranked.grade)),
        })
    });
    let win = ranking.and_then(|ranking| ranking.best()?.win.filter(|win| win.moves > 1));
    let show =
        win.map(|win| buttons([Control::new(words::SHOW_WIN, ShowWin(question, win.target))]));
    let plan = Plan::of(&question.board).map(|plan| Block::Note(compose::sentence(plan)));
    rows.into_iter().chain(show).chain(plan).collect()
}
