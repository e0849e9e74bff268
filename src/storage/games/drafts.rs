//! The games that one window holds in memory. One that cannot be saved stays here until it can.

use rand::{Rng, SeedableRng, rngs::Xoshiro256PlusPlus};

use super::{
    draft::{Change, Draft, StoredState},
    saved_game::GameId,
};
use crate::storage::store::{Store, StoreError};

pub struct Drafts {
    pub in_play: Option<Draft>,
    /// Games that were left, until they are saved, or discarded for having no move.
    pub left: Vec<Draft>,
    pub ids: Ids,
}

/// The source of new games' ids.
pub struct Ids(Xoshiro256PlusPlus);

impl Ids {
    pub fn draw(&mut self) -> GameId {
        GameId(self.0.next_u64())
    }
}

impl Drafts {
    pub fn new(id_seed: u64) -> Self {
        Self {
            in_play: None,
            left: Vec::new(),
            ids: Ids(Xoshiro256PlusPlus::seed_from_u64(id_seed)),
        }
    }

    /// The game in play comes last.
    pub fn unsaved(&self) -> impl Iterator<Item = &Draft> {
        (self.left.iter().chain(&self.in_play)).filter(|draft| !draft.is_saved)
    }

    /// The games that would lose a move if the program ended now.
    pub fn at_risk(&self) -> impl Iterator<Item = &Draft> {
        self.unsaved().filter(|draft| !draft.line.is_empty())
    }

    pub fn apply(&mut self, change: Change, store: &dyn Store) {
        if change.is_new_game {
            self.leave_game_in_play(store);
        }
        let new = || {
            Draft::new(
                self.ids.draw(),
                change.summary,
                Vec::new(),
                change.imported.clone(),
            )
        };
        self.in_play.get_or_insert_with(new).apply(change);
    }

    pub fn put_in_play(&mut self, draft: Draft, store: &dyn Store) {
        // What is unsaved under this id is in `draft` now, and must not be saved twice.
        self.in_play
            .take_if(|old| old.id == draft.id && !old.is_saved);
        self.left.retain(|old| old.id != draft.id || old.is_saved);
        self.leave_game_in_play(store);
        self.in_play = Some(draft);
    }

    /// A game that is left is kept as this window shows it, whatever another has done to it.
    pub fn leave_game_in_play(&mut self, store: &dyn Store) {
        self.fork_game_in_play_if(store, |state| state != StoredState::Kept);
        self.left.extend(self.in_play.take());
    }

    /// Gives this window's version a new id, so that the next save keeps both. It does so too if
    /// the stored one has lost files that cannot be written again.
    pub fn fork_game_in_play_if(&mut self, store: &dyn Store, is_needed: fn(StoredState) -> bool) {
        let _lock = store.lock();
        if let Some(draft) = &mut self.in_play
            && !draft.line.is_empty()
            && (draft.mend(store).is_err() || is_needed(draft.stored_state(store)))
        {
            draft.start_over_as(self.ids.draw());
        }
    }

    /// Does the same for each unsaved game that would hide another window's version in a list.
    pub fn fork_displaced(&mut self, store: &dyn Store) {
        for draft in self.left.iter_mut().chain(&mut self.in_play) {
            if !draft.is_saved && draft.is_displaced(store) {
                draft.start_over_as(self.ids.draw());
            }
        }
    }

    pub fn forget(&mut self, id: GameId) {
        self.in_play.take_if(|draft| draft.id == id);
        self.left.retain(|draft| draft.id != id);
    }

    /// One failure does not keep the others from being tried.
    pub fn save_left(&mut self, store: &dyn Store) -> Result<(), StoreError> {
        let mut outcome = Ok(());
        self.left.retain_mut(|draft| {
            let written = match (draft.line.is_empty(), draft.is_saved) {
                (true, _) => draft.discard(store),
                (false, false) => draft.save(store, self.ids.draw()),
                (false, true) => Ok(()),
            };
            written.map_err(|error| outcome = Err(error)).is_err()
        });
        outcome
    }
}
