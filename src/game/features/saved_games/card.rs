//! The blocks that show a game at a glance: its card, its split times, and a friend's answer to it.

use super::list::GameList;
use crate::{
    game::{features::saving::SaveStatus, prelude::*},
    record::{GameKind, Marks, Target, daily},
    storage::{Daily, ListedGame, Splits, Summary, Verdict},
};

/// Makes the cards of the player's own games.
#[derive(SystemParam)]
pub struct GameCards<'w> {
    pub list: Res<'w, GameList>,
    pub clock: Res<'w, WallClock>,
    saving: Res<'w, SaveStatus>,
}

impl GameCards<'_> {
    /// A game's card with its date, and a warning if it is not saved.
    pub fn card(&self, game: &ListedGame) -> Card {
        let time = self.clock.local(game.summary.updated);
        let warning = (!game.is_saved && self.saving.error.is_some()).then_some(words::NOT_SAVED);
        let when = match warning {
            _ if game.is_in_play && !game.summary.board.is_over() => words::IN_PLAY,
            // The line has no room for the time too.
            Some(_) => dates::date(time.date()),
            None => dates::date_and_time(time),
        };
        let mut card = plain_card(&game.summary);
        card.lines
            .splice(..0, compose::details(warning.into_iter().chain([when])));
        card
    }
}

/// The card of any game, with no date.
pub fn plain_card(game: &Summary) -> Card {
    let badge = match game.verdict() {
        Verdict::Open => (words::STATUS_OPEN, Tone::Plain),
        Verdict::Won => (words::STATUS_WON, Tone::Good),
        Verdict::Drawn => (words::STATUS_DRAWN, Tone::Plain),
        Verdict::Lost => (words::STATUS_LOST, Tone::Bad),
    };
    let theirs = daily::date_of(&game.setup).filter(|_| game.kind() == GameKind::Imported);
    let kind = match (game.daily.map(Daily::date).or(theirs), game.target) {
        (Some(date), _) => words::daily_of(dates::date(date)),
        (None, Some(target)) => words::challenge_of(target.score),
        (None, None) => games::rule_set(game.setup.rules),
    };
    let caveat = game
        .daily
        .and_then(|daily| games::attempt_caveat(daily.attempt));
    let time = game.timing.map(|timing| games::duration(timing.played));
    // Whoever played an imported game had no help from its coming here.
    let help = Marks {
        import: false,
        ..game.marks
    };
    let help = compose::list(games::help_received(help, game.setup.board.is_some()));
    let origin = game.marks.import.then_some(words::FROM_ELSEWHERE);
    let lines = [
        Some(kind),
        compose::details([words::move_count(game.played)].into_iter().chain(time)),
        compose::details(
            caveat
                .into_iter()
                .chain(origin)
                .chain(help.map(words::assisted_by)),
        ),
    ];
    Card {
        board: game.board,
        title: words::points(game.score),
        badge,
        lines: lines.into_iter().flatten().collect(),
        control: None,
    }
}

/// The result and both scores of a challenge that has come back. Any other challenge has no blocks.
pub fn reply(theirs: Target) -> Vec<Block> {
    let Some(yours) = theirs.against else {
        return Vec::new();
    };
    let scores = vec![
        Captioned::new(words::YOUR_SCORE, yours),
        Captioned::new(words::THEIR_SCORE, theirs.score),
    ];
    let mut blocks = vec![
        Block::Note(words::CHALLENGE_ANSWERED),
        Block::Heading(games::rivalry(yours, theirs.score)),
        Block::Numbers(scores),
    ];
    blocks.extend(theirs.assisted.then_some(Block::Note(words::THEY_HAD_HELP)));
    blocks
}

/// The times of the last few big tiles, if there are any.
pub fn splits(heading: Phrase, splits: Splits) -> Vec<Block> {
    const MOST_TIMES: usize = 4;
    let time = |(tile, time)| Captioned::new(Phrase::verbatim(tile), games::duration(time));
    let mut times = Vec::from_iter(splits.iter().map(time));
    times.drain(..times.len().saturating_sub(MOST_TIMES));
    match times.is_empty() {
        true => Vec::new(),
        false => vec![Block::Heading(heading), Block::Numbers(times)],
    }
}
