//! Loads the game that an intent names.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{list::GameList, receiving::Received};
use crate::{
    game::{
        app::{Navigate, Notice, Source, WallClock},
        autosave::Autosave,
        turn::CurrentGame,
    },
    record::Record,
    storage::Summary,
    text::words,
};

#[derive(SystemParam)]
pub struct Lookup<'w, 's> {
    pub current: Res<'w, CurrentGame>,
    pub autosave: ResMut<'w, Autosave>,
    clock: Res<'w, WallClock>,
    received: Option<Res<'w, Received>>,
    list: ResMut<'w, GameList>,
    notice: ResMut<'w, Notice>,
    commands: Commands<'w, 's>,
}

impl Lookup<'_, '_> {
    /// If the game is gone, the player is told.
    pub fn record(&mut self, source: Source) -> Option<Record> {
        let found = match source {
            Source::Current => Some(self.current.record().clone()),
            Source::Received => self
                .received
                .as_ref()
                .map(|received| received.record.clone()),
            Source::Saved(id) => self
                .autosave
                .library
                .with(|library| library.load(id))
                .map(|saved| saved.record),
        };
        if found.is_none() {
            self.report_missing();
        }
        found
    }

    /// `None` for someone else's game.
    pub fn summary(&self, source: Source) -> Option<Summary> {
        match source {
            Source::Current => Some(self.current.saved().summary(self.clock.now())),
            Source::Saved(id) => self.list.find(id).map(|game| game.summary),
            Source::Received => None,
        }
    }

    /// Files someone's finished game in History, unless it is there. The game in play stays.
    pub fn file(&mut self, record: Record) {
        self.autosave.library.with(|library| library.file(record));
        self.list.refresh(&self.autosave);
        self.notice.news(words::GAME_FILED);
        self.commands.trigger(Navigate::Back);
    }

    /// Another window has deleted the game, or it has been set aside as damaged.
    pub fn report_missing(&mut self) {
        self.notice.problem(words::SAVE_MISSING);
        self.list.refresh(&self.autosave);
        self.commands.trigger(Navigate::BackToList);
    }
}
