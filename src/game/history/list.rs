//! The saved games, read when a screen that shows them opens.

use std::cmp::Reverse;

use bevy::prelude::*;

use crate::{
    game::{
        app::{Opened, Transfer, WallClock},
        autosave::Autosave,
        backups::RestoreFinished,
    },
    storage::{
        GameId, ListedGame, Order,
        listing::{Row, to_csv},
    },
};

pub fn plugin(app: &mut App) {
    app.init_resource::<GameList>()
        .add_observer(list_for_screen)
        .add_observer(list_restored)
        .add_observer(save_list);
}

/// Saves the list of games as CSV.
#[derive(Event, Clone, Debug, PartialEq)]
pub struct SaveList;

/// The latest first.
#[derive(Resource, Default, Deref)]
pub struct GameList {
    #[deref]
    games: Vec<ListedGame>,
    /// Places in `games`, the highest score first.
    by_score: Vec<usize>,
}

impl GameList {
    /// Saves first, so that only a game that cannot be saved is listed as unsaved.
    pub fn refresh(&mut self, autosave: &Autosave) {
        self.games = autosave.library.with(|library| {
            library.save();
            library.list()
        });
        self.by_score = (0..self.games.len()).collect();
        (self.by_score).sort_by_key(|&place| Reverse(self.games[place].summary.score));
    }

    pub fn at(&self, order: Order, place: usize) -> Option<&ListedGame> {
        self.get(match order {
            Order::Date => place,
            Order::Score => *self.by_score.get(place)?,
        })
    }

    pub fn in_play(&self) -> Option<&ListedGame> {
        self.iter().find(|game| game.is_in_play)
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

fn list_restored(_: On<RestoreFinished>, autosave: Res<Autosave>, mut list: ResMut<GameList>) {
    list.refresh(&autosave);
}

fn save_list(_: On<SaveList>, list: Res<GameList>, clock: Res<WallClock>, mut commands: Commands) {
    let rows = list
        .iter()
        .map(|game| Row::new(game.id, &game.summary, clock.0.as_ref()));
    commands.trigger(Transfer::SaveFile {
        name: format!("twenty48-games-{}.csv", clock.today()),
        text: to_csv(rows),
    });
}
