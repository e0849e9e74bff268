//! The saved games, read when a screen that shows them opens.

use bevy::prelude::*;

use crate::{
    game::{autosave::Autosave, navigation::Opened},
    storage::{GameId, ListedGame},
};

pub fn plugin(app: &mut App) {
    app.init_resource::<GameList>()
        .add_observer(list_for_screen);
}

/// The latest first.
#[derive(Resource, Default, Deref)]
pub struct GameList(Vec<ListedGame>);

impl GameList {
    /// Saves first, so that only a game that cannot be saved is listed as unsaved.
    pub fn refresh(&mut self, autosave: &Autosave) {
        self.0 = autosave.library.with(|library| {
            library.save();
            library.list()
        });
    }

    pub fn find(&self, id: GameId) -> Option<&ListedGame> {
        self.iter().find(|game| game.id == id)
    }
}

fn list_for_screen(opened: On<Opened>, autosave: Res<Autosave>, mut list: ResMut<GameList>) {
    if opened.0.lists_games() {
        list.refresh(&autosave);
    }
}
