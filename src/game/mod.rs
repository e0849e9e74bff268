//! All of the game that needs Bevy, and none that needs a display. `platform` adds the rest.

pub mod app;

// The game in play, and a module for each further feature.
pub mod advice;
pub mod autosave;
pub mod backups;
pub mod history;
pub mod results;
pub mod settings;
pub mod study;
pub mod turn;

// What is drawn.
pub mod board;
pub mod screens;
pub mod ui;

// Input, sound and screen readers.
pub mod accessibility;
pub mod input;
pub mod sound;

use bevy::prelude::*;

use self::{
    app::{Intent, Seeds, Translator, WallClock},
    autosave::{Autosave, KnownBests},
    history::NewGame,
    settings::{ActiveSettings, Languages},
    turn::{CurrentGame, ShowCurrentGame},
};
use crate::{
    record::Record,
    rules::Setup,
    storage::{Backup, Library, SavedGame},
    text::Language,
};

/// Needs the resources of [`Launch::prepare`].
pub fn plugin(app: &mut App) {
    app.add_plugins(app::plugin)
        .add_plugins((
            turn::plugin,
            settings::plugin,
            autosave::plugin,
            backups::plugin,
            history::plugin,
            advice::plugin,
            study::plugin,
            results::plugin,
        ))
        .add_plugins((ui::plugin, board::plugin, screens::plugin))
        .add_plugins((input::plugin, sound::plugin, accessibility::plugin))
        .add_systems(Startup, begin);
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
            .insert_resource(ActiveSettings(self.library.profile.settings.clone()))
            .insert_resource(KnownBests(self.library.profile.bests.clone()))
            .insert_resource(Autosave::new(self.library));
    }
}

fn begin(asked_for: Res<AskedFor>, mut commands: Commands) {
    commands.queue(match asked_for.0 {
        Some(setup) => Intent::from(NewGame::With(setup)),
        None => Intent::from(ShowCurrentGame),
    });
}

#[cfg(test)]
pub(crate) mod tests;
