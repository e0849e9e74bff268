//! Starts the game from the player's library.

use bevy::prelude::*;

use super::{
    autosave::{Autosave, KnownBests},
    history::NewGame,
    intent::Intent,
    services::{Seeds, Translator, WallClock},
    settings::{ActiveSettings, Languages},
    turn::{CurrentGame, ShowCurrentGame},
};
use crate::{
    record::Record,
    rules::Setup,
    storage::{Backup, Library, SavedGame},
    text::Language,
};

pub fn plugin(app: &mut App) {
    app.add_systems(Startup, begin);
}

/// What the platform hands to the game.
pub struct Launch {
    pub library: Library,
    pub languages: Languages,
    pub entropy: u64,
    /// A game that was asked for on the command line or in the address.
    pub asked_for: Option<Setup>,
    /// What the last run could not save, if it was able to pass that on.
    pub carried_over: Option<Backup>,
}

/// Replaces the resumed game, in the way that New game does.
#[derive(Resource)]
struct AskedFor(Option<Setup>);

impl Launch {
    pub fn prepare(mut self, app: &mut App) {
        let (clock, mut seeds) = (self.library.clock(), Seeds::new(self.entropy));
        let carried = self
            .carried_over
            .and_then(|unsaved| self.library.take_over(&unsaved).ok());
        let current = match carried.or_else(|| self.library.resume_last()) {
            Some(saved) => CurrentGame::resumed(saved),
            None => {
                let setup = self
                    .asked_for
                    .take()
                    .unwrap_or_else(|| seeds.setup(default()));
                CurrentGame::started(SavedGame::new(Record::new(setup), clock.now()))
            }
        };
        app.insert_resource(current)
            .insert_resource(AskedFor(self.asked_for))
            .insert_resource(seeds)
            .insert_resource(WallClock(clock))
            // Until the first frame has loaded the player's language.
            .insert_resource(Translator(Language::english()))
            .insert_resource(self.languages)
            .insert_resource(ActiveSettings(self.library.settings.clone()))
            .insert_resource(KnownBests(self.library.bests.clone()))
            .insert_resource(Autosave::new(self.library));
    }
}

fn begin(asked_for: Res<AskedFor>, mut commands: Commands) {
    commands.queue(match asked_for.0 {
        Some(setup) => Intent::from(NewGame::With(setup)),
        None => Intent::from(ShowCurrentGame),
    });
}
