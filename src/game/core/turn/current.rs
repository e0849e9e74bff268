//! The game in play: a resource that wraps the plain rules, which know nothing of Bevy.

use bevy::prelude::*;

use super::board_change::BoardChange;
use crate::{
    game::core::app::Intent,
    rules::{Game, line::tile_value},
};

pub fn plugin(app: &mut App) {
    app.add_observer(replace_game)
        .add_observer(show_game)
        .add_systems(PostStartup, |mut commands: Commands| {
            commands.queue(Intent::from(ShowGame))
        });
}

/// The game in play. Anything may read it, and only the systems of a turn change it.
#[derive(Resource, Clone)]
pub struct CurrentGame {
    pub(super) game: Game,
    /// The smallest tile that would be celebrated.
    pub(super) next_win: u64,
}

/// Puts another game in play.
#[derive(Event)]
pub struct ReplaceGame(pub CurrentGame);

#[derive(Event, Clone, Debug, PartialEq)]
struct ShowGame;

impl CurrentGame {
    /// `goal` is the tile that wins. `peak` is the largest tile that the game has had, perhaps before an undo.
    pub fn new(game: Game, goal: u64, peak: u64) -> Self {
        let peak = peak.max(tile_value(game.board().highest()));
        Self {
            game,
            next_win: goal.max(peak.saturating_add(1)),
        }
    }

    pub fn game(&self) -> &Game {
        &self.game
    }
}

fn replace_game(event: On<ReplaceGame>, mut current: ResMut<CurrentGame>, mut commands: Commands) {
    *current = event.0.clone();
    commands.trigger(ShowGame);
}

fn show_game(_: On<ShowGame>, current: Res<CurrentGame>, mut changes: MessageWriter<BoardChange>) {
    changes.write(BoardChange::Replaced(current.game.board()));
}
