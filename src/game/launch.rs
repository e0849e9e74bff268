//! Puts the whole game together from what the platform hands to it, and decides which game is in play at first.

use super::{features, ui};
use crate::{
    game::{
        features::{
            saving::{Autosave, CurrentSave, KnownBests},
            settings::{ActiveSettings, Languages},
        },
        prelude::*,
    },
    rules::Setup,
    storage::{Library, SavedGame},
    text::Language,
};

/// What the platform hands to the game.
pub struct Launch {
    pub library: Library,
    pub languages: Languages,
    pub entropy: u64,
    /// A game that was asked for on the command line or in the address.
    pub asked_for: Option<Setup>,
}

impl Launch {
    /// The window's plugin for the whole game, in which `saving` decides whether the window closes.
    pub fn windows(window: Window) -> WindowPlugin {
        WindowPlugin {
            primary_window: Some(window),
            close_when_requested: false,
            ..default()
        }
    }

    /// Adds the whole game to an app that has Bevy's plugins.
    pub fn add_to(mut self, app: &mut App) {
        let (clock, mut seeds) = (self.library.clock(), Seeds::new(self.entropy));
        let (save, saved) = match self.library.resume_last() {
            Some(saved) => (CurrentSave::resumed(&saved), saved),
            None => {
                let setup = self
                    .asked_for
                    .take()
                    .unwrap_or_else(|| seeds.setup(default()));
                let saved = SavedGame::new(Record::new(setup), clock.now());
                (CurrentSave::started(&saved), saved)
            }
        };
        app.insert_resource(save.playable(saved.record.game))
            .insert_resource(save)
            .insert_resource(seeds)
            .insert_resource(WallClock(clock))
            // The first frame loads the player's own language.
            .insert_resource(Translator(Language::english()))
            .insert_resource(self.languages)
            .insert_resource(ActiveSettings(self.library.profile.settings.clone()))
            .insert_resource(KnownBests(self.library.profile.bests.clone()))
            .insert_resource(Autosave::new(self.library))
            .add_plugins((core_plugin, ui::plugin, features::plugin));
        // A game that was asked for replaces the resumed one, in the way that New game does.
        if let Some(setup) = self.asked_for {
            app.add_systems(Startup, move |mut commands: Commands| {
                commands.queue(Intent::from(NewGame::With(setup)))
            });
        }
    }
}
