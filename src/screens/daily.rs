//! Today's game, the streak, and the result to pass on.

use super::{Facts, history::dated_card, sheet};
use crate::{
    action::{Action, Errand},
    platform::today,
    record::daily::streak,
    storage::Summary,
    widgets::{Block, Control, Page},
    words,
};

pub fn page(facts: &Facts) -> Page {
    let (today, finished) = (today(), facts.bests.dailies());
    let streak = streak(&finished, today);
    let mut blocks = vec![
        Block::Text(words::daily_about(today)),
        Block::Figures(vec![
            (words::STREAK.into(), streak.to_string()),
            (words::DAYS_FINISHED.into(), finished.len().to_string()),
        ]),
    ];
    // A game that ended after midnight still has its result shown.
    let in_play = facts.session.record().daily;
    let begun = facts.history.daily(today);
    let label = begun.map_or(words::DAILY_PLAY, |_| words::DAILY_RETURN);
    let mut buttons = vec![Control::new(label, Action::PlayDaily).primary()];
    if let Some((id, game)) = begun.or_else(|| facts.history.daily(in_play?)) {
        blocks.push(Block::Card(dated_card(facts, *id, game)));
        let copy = Action::Errand(Errand::Copy(result(game, streak)));
        buttons.push(Control::new(words::DAILY_COPY, copy));
    }
    blocks.push(Block::Buttons(buttons));
    let leave = Control::new(words::DAILY_LEAVE, Action::NewGame(None));
    blocks.extend(in_play.map(|_| Block::Buttons(vec![leave])));
    sheet(words::DAILY, blocks)
}

fn result(game: &Summary, streak: usize) -> String {
    let date = game.daily.map(|date| date.0).unwrap_or_default();
    let (score, tile) = (words::number(game.score), 1u64 << game.board.highest());
    let mut result = words::daily_result(date, game.played, score, streak, tile);
    let mut caveats = game.marks.names(&game.setup);
    caveats.extend((!game.board.is_over()).then_some(words::STATUS_UNFINISHED));
    if !caveats.is_empty() {
        result += &format!(" ({})", caveats.join(", "));
    }
    result
}
