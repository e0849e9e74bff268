//! Loads the game that an intent names: the one in play, a saved one, or one that was received.

use super::list::{BackToList, GameList};
use crate::{
    game::{
        features::saving::{Autosave, CurrentSave},
        prelude::*,
    },
    storage::{GameId, ListedGame, Summary, Timing},
};

/// Which game a screen or an intent is about.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Source {
    Current,
    Saved(GameId),
    /// The game that was pasted or dropped, and is not yet among the player's own.
    Received,
}

/// Someone's game. It joins the player's own only if they play it.
#[derive(Resource)]
pub struct Received {
    pub record: Record,
    /// The player had played or watched its tiles before it came.
    pub was_seen: bool,
    /// Whether the record answers a challenge that the player sent.
    pub is_reply: bool,
    /// The player's own game against it, if it is a challenge.
    pub answer: Option<ListedGame>,
    pub timing: Option<Timing>,
}

#[derive(SystemParam)]
pub struct GameLookup<'w, 's> {
    current: Res<'w, CurrentGame>,
    save: Res<'w, CurrentSave>,
    pub autosave: ResMut<'w, Autosave>,
    pub clock: Res<'w, WallClock>,
    received: Option<Res<'w, Received>>,
    list: ResMut<'w, GameList>,
    notice: ResMut<'w, Notice>,
    commands: Commands<'w, 's>,
}

impl GameLookup<'_, '_> {
    /// A copy of a game. If the game is gone, the player is told.
    pub fn record(&mut self, source: Source) -> Option<Record> {
        let found = match source {
            Source::Current => Some(self.save.record(&self.current)),
            Source::Received => self
                .received
                .as_ref()
                .map(|received| received.record.clone()),
            Source::Saved(id) => self
                .autosave
                .with(|library| library.load(id))
                .map(|saved| saved.record),
        };
        if found.is_none() {
            self.report_missing();
        }
        found
    }

    /// The summary of a game, or `None` for someone else's.
    pub fn summary(&self, source: Source) -> Option<Summary> {
        match source {
            Source::Current => Some(self.save.summary(self.clock.now())),
            Source::Saved(id) => self.list.find(id).map(|game| game.summary),
            Source::Received => None,
        }
    }

    /// Files someone's finished game in History, unless it is there. The game in play stays.
    pub fn file(&mut self, record: Record) {
        self.autosave.with(|library| library.file(record));
        self.list.refresh(&self.autosave);
        self.notice.news(words::GAME_FILED);
        self.commands.trigger(Navigate::Back);
    }

    /// Tells the player that a game is gone: another window has deleted it, or it was set aside as damaged.
    pub fn report_missing(&mut self) {
        self.notice.problem(words::SAVE_MISSING);
        self.list.refresh(&self.autosave);
        self.commands.trigger(BackToList);
    }
}
