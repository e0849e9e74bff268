//! The game in play, and what storage has not yet been told about it.

use bevy::prelude::*;

use super::board_change::BoardChange;
use crate::{
    record::Record,
    rules::Game,
    storage::{Attempt, Change, Imported, Millis, SavedGame},
};

pub fn plugin(app: &mut App) {
    app.add_observer(replace_game)
        .add_observer(show_current_game)
        .add_observer(mark_game);
}

#[derive(Resource, Clone)]
pub struct CurrentGame {
    saved: SavedGame,
    unsent: Option<Unsent>,
}

#[derive(Clone)]
struct Unsent {
    is_new_game: bool,
    /// Storage already has the moves before this one.
    first_move: usize,
}

/// Puts another game in play. `history` sees to the one that is left.
#[derive(Event)]
pub struct ReplaceGame(pub CurrentGame);

/// Gives the board back to the game in play.
#[derive(Event, Clone, Debug, PartialEq)]
pub struct ShowCurrentGame;

/// Something that changes how the game counts.
#[derive(Event, Clone, Debug, PartialEq)]
pub enum Mark {
    Coached,
    Late,
}

impl CurrentGame {
    /// A game that storage does not know yet.
    pub fn started(saved: SavedGame) -> Self {
        Self {
            saved,
            unsent: Some(Unsent {
                is_new_game: true,
                first_move: 0,
            }),
        }
    }

    pub fn resumed(saved: SavedGame) -> Self {
        Self {
            saved,
            unsent: None,
        }
    }

    pub fn saved(&self) -> &SavedGame {
        &self.saved
    }

    pub fn record(&self) -> &Record {
        &self.saved.record
    }

    pub fn game(&self) -> &Game {
        &self.saved.record.game
    }

    /// Changes the game by at most one move or step, and notes that for storage. `change` returns `None` if
    /// it changed nothing.
    pub(super) fn edit<T>(
        &mut self,
        change: impl FnOnce(&mut SavedGame) -> Option<T>,
    ) -> Option<T> {
        let (played, next_move) = (self.game().moves().len(), self.game().next_move());
        let result = change(&mut self.saved)?;
        let line = self.game().line();
        let first_move = if line.get(played).copied() == next_move {
            line.len()
        } else {
            played
        };
        let unsent = self.unsent.get_or_insert(Unsent {
            is_new_game: false,
            first_move,
        });
        unsent.first_move = unsent.first_move.min(first_move);
        Some(result)
    }

    /// Returns the tile that has just been made for the first time, if it is the goal or above.
    pub(super) fn note_progress(&mut self) -> Option<u64> {
        let before = self.saved.peak.tile;
        self.saved.note_progress();
        Some(self.saved.peak.tile).filter(|&tile| tile > before && tile >= self.saved.goal)
    }

    pub fn has_unsent_change(&self) -> bool {
        self.unsent.is_some()
    }

    pub fn take_change(&mut self, now: Millis) -> Option<Change> {
        let Unsent {
            is_new_game,
            first_move,
        } = self.unsent.take()?;
        Some(Change {
            is_new_game,
            summary: self.saved.summary(now),
            kept: first_move,
            added: self.game().line()[first_move..].to_vec(),
            imported: Imported::of(self.record()),
        })
    }
}

fn replace_game(event: On<ReplaceGame>, mut current: ResMut<CurrentGame>, mut commands: Commands) {
    *current = event.0.clone();
    commands.trigger(ShowCurrentGame);
}

fn show_current_game(
    _: On<ShowCurrentGame>,
    current: Res<CurrentGame>,
    mut changes: MessageWriter<BoardChange>,
) {
    changes.write(BoardChange::Replaced(current.game().board()));
}

fn mark_game(mark: On<Mark>, mut current: ResMut<CurrentGame>) {
    current.edit(|saved| {
        match *mark {
            Mark::Coached => saved.record.marks.coach = true,
            Mark::Late => saved.daily.as_mut()?.attempt = Attempt::Late,
        }
        Some(())
    });
}
