//! What the game knows of the library without waiting for it.

use crate::{
    game::prelude::*,
    storage::{Bests, Library, StoreError},
};

pub fn plugin(app: &mut App) {
    app.init_resource::<SaveStatus>();
    STATUS_LINE.fill(app, 20, |world| {
        world
            .resource::<SaveStatus>()
            .error
            .as_ref()
            .map(|_| words::NOT_SAVED_LINE)
    });
}

#[derive(Resource, Clone, Debug, Default, PartialEq)]
pub struct SaveStatus {
    /// Why the last save failed.
    pub error: Option<StoreError>,
    /// How many games that failure has left with unsaved moves.
    pub unsaved_games: usize,
}

/// The player's best scores, tiles and times, with those of the game in play.
#[derive(Resource, Deref, DerefMut)]
pub struct KnownBests(pub Bests);

impl SaveStatus {
    pub fn of(library: &Library) -> Self {
        let error = library.save_error.clone();
        Self {
            unsaved_games: error.as_ref().map_or(0, |_| library.unsaved_count()),
            error,
        }
    }
}
