//! A game at a glance.

use bevy::{ecs::system::SystemParam, prelude::*};
use chrono::Timelike;

use crate::{
    game::{autosave::SaveStatus, history::GameList, services::WallClock, ui::Card},
    rules::Rules,
    storage::{ListedGame, Summary},
    text::{Phrase, compose, games, words},
};

/// The player's own games.
#[derive(SystemParam)]
pub struct GameCards<'w> {
    pub list: Res<'w, GameList>,
    pub clock: Res<'w, WallClock>,
    saving: Res<'w, SaveStatus>,
}

impl GameCards<'_> {
    /// With its date, and a warning if it is not saved.
    pub fn card(&self, game: &ListedGame) -> Card {
        let time = self.clock.local(game.summary.updated);
        let when = match game.is_in_play {
            true => words::IN_PLAY,
            false => Phrase::verbatim(format_args!(
                "{} {:02}:{:02}",
                time.date(),
                time.hour(),
                time.minute()
            )),
        };
        let warning = (!game.is_saved && self.saving.error.is_some()).then_some(words::NOT_SAVED);
        let mut card = plain_card(&game.summary);
        card.lines
            .splice(..0, compose::details(warning.into_iter().chain([when])));
        card
    }
}

pub fn plain_card(game: &Summary) -> Card {
    let (rules, usual) = (game.setup.rules, Rules::default());
    let status = match (game.board.is_won(), game.board.is_over()) {
        (true, true) => words::STATUS_WON,
        (true, false) => words::STATUS_WON_UNFINISHED,
        (false, true) => words::STATUS_OVER,
        (false, false) => words::STATUS_UNFINISHED,
    };
    let kind = [
        Some(words::BoardSize { size: rules.size }.into()),
        (rules.opening_tiles != usual.opening_tiles).then_some(words::TWO_OPENING_TILES),
        (rules.fours != usual.fours).then_some(words::MORE_FOURS),
        game.daily.map(|_| words::DAILY),
        game.daily
            .and_then(|daily| games::attempt_caveat(daily.attempt)),
        Some(status),
    ];
    let marks = compose::list(games::help_received(game.marks, game.setup.board.is_some()));
    let lines = [
        compose::details(kind.into_iter().flatten()),
        Some(words::MoveCount { moves: game.played }.into()),
        marks.map(|marks| words::AssistedBy { marks }.into()),
    ];
    Card {
        board: game.board,
        is_large: true,
        title: words::Points { score: game.score }.into(),
        lines: lines.into_iter().flatten().collect(),
        control: None,
    }
}
