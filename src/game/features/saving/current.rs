//! What is saved about the game in play besides its moves: its marks, its dates, its peaks and its times.
//!
//! The core knows nothing of these. After each intent, [`CurrentSave`] compares itself with the core's
//! game, and notes what storage has not yet been told.

use std::cmp::Ordering;

use crate::{
    game::prelude::*,
    record::MoveTimes,
    storage::{Change, Imported, Millis, SavedGame, Summary},
};

pub fn plugin(app: &mut App) {
    app.add_observer(mark_coached)
        .add_systems(AfterIntent, follow_game.in_set(IntentSystems::Judge));
}

#[derive(Resource, Deref)]
pub struct CurrentSave {
    #[deref]
    summary: Summary,
    times: MoveTimes,
    /// Whether storage has yet to hear of this game.
    is_new_game: bool,
    /// If there is a change to send, storage already has the moves before this one.
    first_unsent_move: Option<usize>,
}

/// Marks the game in play as helped by the coach.
#[derive(Event, Clone, Debug, PartialEq)]
pub struct MarkCoached;

impl CurrentSave {
    /// The save of a game that storage already has.
    pub fn resumed(saved: &SavedGame) -> Self {
        Self {
            summary: saved.summary(saved.started),
            times: saved.record.times.clone(),
            is_new_game: false,
            first_unsent_move: None,
        }
    }

    /// The save of a game that storage does not know yet.
    pub fn started(saved: &SavedGame) -> Self {
        Self {
            is_new_game: true,
            first_unsent_move: Some(0),
            ..Self::resumed(saved)
        }
    }

    /// The game that this save belongs to, as the core holds it.
    pub fn playable(&self, game: Game) -> CurrentGame {
        CurrentGame::new(game, self.goal, self.peak.tile)
    }

    pub fn put_in_play(self, game: Game, commands: &mut Commands) {
        let current = self.playable(game);
        commands.insert_resource(self);
        commands.trigger(ReplaceGame(current));
    }

    /// A copy of the game in play, with its marks. It copies every move, so it is not for every frame.
    pub fn record(&self, current: &CurrentGame) -> Record {
        Record {
            game: current.game().clone(),
            marks: self.marks,
            target: self.target,
            times: self.times.clone(),
        }
    }

    /// The summary as it would be saved at the time `now`.
    pub fn summary(&self, now: Millis) -> Summary {
        Summary {
            updated: now,
            ..self.summary
        }
    }

    /// The summary, for a change that is then saved.
    pub fn edit(&mut self) -> &mut Summary {
        self.note_change(usize::MAX);
        &mut self.summary
    }

    fn note_change(&mut self, first_move: usize) {
        let earlier = self.first_unsent_move.unwrap_or(usize::MAX);
        self.first_unsent_move = Some(first_move.min(earlier));
    }

    pub fn has_unsent_change(&self) -> bool {
        self.first_unsent_move.is_some()
    }

    pub fn take_change(&mut self, game: &Game, now: Millis) -> Option<Change> {
        let kept = self.first_unsent_move.take()?.min(game.line().len());
        Some(Change {
            is_new_game: std::mem::take(&mut self.is_new_game),
            summary: self.summary(now),
            kept,
            added: game.line()[kept..].to_vec(),
            imported: Imported {
                tiles: game.given_tiles().clone(),
                times: self.times.clone(),
            },
        })
    }
}

/// An intent makes at most one move, one undo or one redo, so the number of moves tells which it was.
fn follow_game(current: Res<CurrentGame>, mut save: ResMut<CurrentSave>) {
    let (game, played) = (current.game(), save.played);
    match game.moves().len().cmp(&played) {
        Ordering::Equal => return,
        Ordering::Less => save.edit().marks.undo = true,
        // A move that leaves others to redo was itself redone, so storage has it.
        Ordering::Greater if game.next_move().is_some() => {}
        Ordering::Greater => save.note_change(played),
    }
    save.edit().follow(game);
}

fn mark_coached(_: On<MarkCoached>, mut save: ResMut<CurrentSave>) {
    save.edit().marks.coach = true;
}
