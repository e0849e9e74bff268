//! The card for a game that is over.

use bevy::{ecs::system::SystemParam, prelude::*};

use crate::{
    game::{
        app::{Screen, Source},
        history::ShareDailyResult,
        results::{Ending, ToggleResult},
        screens::parts::{link, send_back},
        study::Notes,
        turn::CurrentGame,
        ui::{Block, Control, Icon, ResultCard},
    },
    storage::Rank,
    text::{compose, games, review, words},
};

#[derive(SystemParam)]
pub struct GameResult<'w> {
    ending: Option<Res<'w, Ending>>,
    notes: Res<'w, Notes>,
}

impl GameResult<'_> {
    pub fn card(&self, current: &CurrentGame) -> Option<Block> {
        let ending = self.ending.as_ref().filter(|ending| ending.is_shown)?;
        let (saved, record, score) = (current.saved(), current.record(), current.game().score());
        let rank = ending
            .rank
            .map(|Rank { place, games }| match record.is_assisted() {
                true => words::RankAssisted { place, games }.into(),
                false => words::Rank { place, games }.into(),
            });
        let time = saved
            .timing
            .map(|timing| words::played_for(games::duration(timing.played)));
        // Its line is kept while the coach thinks, so that the buttons do not move.
        let cause = self
            .notes
            .latest_review(&ending.code)
            .map_or(words::ELLIPSIS, review::headline);
        let rivalry = record
            .target
            .map(|target| games::rivalry(score, target.score));
        let share = match (record.target, saved.daily) {
            (Some(_), _) => send_back(Source::Current),
            (None, Some(daily)) => Control::new(words::SHARE, ShareDailyResult(daily.date())),
            (None, None) => link(words::SHARE, Screen::Share(Source::Current)),
        };
        let facts = compose::details(rank.into_iter().chain(time));
        Some(Block::Result(ResultCard {
            highest: current.game().board().highest(),
            is_won: saved.summary(saved.started).is_won(),
            title: words::points(score),
            lines: rivalry.into_iter().chain(facts).chain([cause]).collect(),
            controls: vec![
                share.with_icon(Icon::Share),
                Control::icon(Icon::Grid, words::SEE_BOARD, ToggleResult),
            ],
        }))
    }
}
