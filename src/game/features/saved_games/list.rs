//! The list of saved games. It is read afresh whenever a screen with [`ListsGames`] opens.

use std::cmp::Reverse;

use crate::{
    game::{features::saving::Autosave, prelude::*},
    storage::{GameId, ListedGame, Order},
};

pub fn plugin(app: &mut App) {
    app.init_resource::<GameList>()
        .add_observer(list_for_screen)
        .add_observer(go_back_to_list);
}

/// Marks a screen that shows the [`GameList`].
#[derive(Component, Default)]
pub struct ListsGames;

/// Goes back to the nearest screen that lists games, or else to the board.
#[derive(Event)]
pub struct BackToList;

/// The saved games, the latest first.
#[derive(Resource, Default, Deref)]
pub struct GameList {
    #[deref]
    games: Vec<ListedGame>,
    /// Places in `games`, the highest score first.
    by_score: Vec<usize>,
}

impl GameList {
    /// Reads the list again. It saves first, so that only a game that cannot be saved is listed as unsaved.
    pub fn refresh(&mut self, autosave: &Autosave) {
        self.games = autosave.with(|library| {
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

fn list_for_screen(_: On<Add, ListsGames>, autosave: Res<Autosave>, mut list: ResMut<GameList>) {
    list.refresh(&autosave);
}

fn go_back_to_list(
    _: On<BackToList>,
    screens: Res<Screens>,
    lists: Query<(), With<ListsGames>>,
    mut commands: Commands,
) {
    let list = screens
        .iter()
        .rposition(|&(screen, _)| lists.contains(screen));
    commands.trigger(Navigate::BackTo(list.map_or(0, |place| place + 1)));
}
