//! What the game knows of the library without waiting for it.

use bevy::prelude::*;

use crate::storage::{Bests, Library, StoreError};

pub fn plugin(app: &mut App) {
    app.init_resource::<SaveStatus>();
}

#[derive(Resource, Clone, Debug, Default, PartialEq)]
pub struct SaveStatus {
    /// Why the last save failed.
    pub error: Option<StoreError>,
    /// How many games that failure has left with unsaved moves.
    pub unsaved_games: usize,
}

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
