//! All of a player's games. One that cannot be saved is kept in memory until it can.

use std::{cmp::Reverse, sync::Arc};

use super::{
    bests::Bests,
    chunks::{self, Head},
    clock::Clock,
    document::{self, AsText, ReadError},
    draft::{Change, Draft, Fate},
    notebook::Notebook,
    saved_game::{GameId, SavedGame, Summary},
    settings::Settings,
    shelf::{BESTS, GAME_IN_PLAY, NOTEBOOK, Problem, SETTINGS, Shelf},
    store::{Store, StoreError},
};
use crate::record::Record;

pub struct Library {
    pub(super) shelf: Shelf,
    pub(super) in_play: Option<Draft>,
    /// Games that were left, until they are saved, or discarded for having no move.
    pub(super) left: Vec<Draft>,
    pub bests: Bests,
    /// As this window has them.
    pub settings: Settings,
    /// What they were at the last save. Only the difference is written.
    saved_settings: Settings,
    /// What the stored notebook lacks. The rest is read only when it is needed.
    pub unsaved_notes: Notebook,
    /// Why the last save failed.
    pub save_error: Option<StoreError>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct ListedGame {
    pub id: GameId,
    pub summary: Summary,
    pub is_in_play: bool,
    pub is_saved: bool,
}

/// How to list games: the latest first, or the highest.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Order {
    Date,
    Score,
}

/// The saved game in play, without changing anything in the store.
pub fn game_in_play(store: &dyn Store) -> Result<SavedGame, ReadError> {
    let _lock = store.lock();
    let AsText(id) = document::read(store, GAME_IN_PLAY)?;
    let draft = Draft::read(store, id)?;
    draft.replay()
}

impl Library {
    /// `id_seed` must differ between windows, since the ids of new games come from it.
    pub fn new(store: impl Store + 'static, clock: Arc<dyn Clock>, id_seed: u64) -> Self {
        let mut shelf = Shelf::new(Box::new(store), clock, id_seed);
        let _lock = shelf.store.lock();
        let settings: Settings = shelf.read(SETTINGS).ok().flatten().unwrap_or_default();
        let mut library = Self {
            shelf,
            in_play: None,
            left: Vec::new(),
            bests: Bests::default(),
            saved_settings: settings.clone(),
            settings,
            unsaved_notes: Notebook::default(),
            save_error: None,
        };
        match library.shelf.read(BESTS) {
            Ok(Some(bests)) => library.bests = bests,
            // Listing the games finds their best scores again.
            _ => drop(library.list_while_locked()),
        }
        library
    }

    pub fn clock(&self) -> Arc<dyn Clock> {
        self.shelf.clock.clone()
    }

    pub fn take_problems(&mut self) -> Vec<Problem> {
        std::mem::take(&mut self.shelf.problems)
    }

    pub fn id_in_play(&self) -> Option<GameId> {
        self.in_play.as_ref().map(|draft| draft.id)
    }

    /// The game that was in play, or else the latest that opens.
    pub fn resume_last(&mut self) -> Option<SavedGame> {
        let last = {
            let _lock = self.shelf.store.lock();
            self.shelf
                .read::<AsText<GameId>>(GAME_IN_PLAY)
                .ok()
                .flatten()
        };
        (last.and_then(|AsText(id)| self.resume(id))).or_else(|| {
            self.list()
                .into_iter()
                .find_map(|game| self.resume(game.id))
        })
    }

    /// Makes a game the one in play.
    pub fn resume(&mut self, id: GameId) -> Option<SavedGame> {
        let (game, draft) = self.open(id)?;
        // What is unsaved under this id is in `draft` now, and must not be saved twice.
        self.in_play.take_if(|old| old.id == id && !old.is_saved);
        self.left.retain(|old| old.id != id || old.is_saved);
        self.leave_game_in_play();
        // A kill may have come between saving the game and saving the bests.
        self.bests.note(&draft.summary);
        self.in_play = Some(draft);
        Some(game)
    }

    pub fn load(&mut self, id: GameId) -> Option<SavedGame> {
        self.open(id).map(|(game, _)| game)
    }

    fn open(&mut self, id: GameId) -> Option<(SavedGame, Draft)> {
        let _lock = self.shelf.store.lock();
        let unsaved = self.unsaved().find(|draft| draft.id == id).cloned();
        let draft = unsaved.map_or_else(|| Draft::read(&*self.shelf.store, id), Ok);
        let opened = draft.and_then(|draft| Ok((draft.replay()?, draft)));
        opened
            .map_err(|error| self.shelf.deal_with_unreadable_game(id, error))
            .ok()
    }

    /// The game that already holds a record: with the same moves, or imported and played on.
    pub fn find(&mut self, record: &Record) -> Option<GameId> {
        let moves = record.game.moves();
        let could_hold = |game: &Summary| {
            game.setup == *record.game.setup() && (game.played == moves.len() || game.marks.import)
        };
        let mut ids = (self.list().into_iter())
            .filter_map(|game| could_hold(&game.summary).then_some(game.id));
        ids.find(|&id| {
            self.load(id)
                .is_some_and(|saved| saved.record.game.line().starts_with(moves))
        })
    }

    /// Every game with a move in it, the latest first.
    pub fn list(&mut self) -> Vec<ListedGame> {
        let _lock = self.shelf.store.lock();
        self.list_while_locked()
    }

    fn list_while_locked(&mut self) -> Vec<ListedGame> {
        // An unsaved game must not hide another window's version of it.
        for draft in self.left.iter_mut().chain(&mut self.in_play) {
            if !draft.is_saved && draft.is_displaced(&*self.shelf.store) {
                draft.start_over_as(self.shelf.new_id());
            }
        }
        let id_in_play = self.id_in_play();
        let listed = |id: GameId, summary: Summary, is_saved: bool| ListedGame {
            id,
            summary,
            is_in_play: id_in_play == Some(id),
            is_saved,
        };
        let mut games: Vec<_> = self
            .unsaved()
            .map(|draft| listed(draft.id, draft.summary, false))
            .collect();
        // A store that cannot be listed cannot be written either, and saving says so.
        let mut stored_ids = chunks::game_ids(&*self.shelf.store).unwrap_or_default();
        stored_ids.retain(|&id| games.iter().all(|unsaved| unsaved.id != id));
        for id in stored_ids {
            match Head::read(&*self.shelf.store, id) {
                Ok(head) => games.push(listed(id, head.summary, true)),
                Err(error) => self.shelf.deal_with_unreadable_game(id, error),
            }
        }
        games.retain(|game| game.summary.length > 0);
        games.sort_by_key(|game| Reverse(game.summary.updated));
        games.iter().for_each(|game| self.bests.note(&game.summary));
        games
    }

    pub fn delete(&mut self, id: GameId) -> Result<(), StoreError> {
        let _lock = self.shelf.store.lock();
        let store = &*self.shelf.store;
        let is_stored = store.get(&id.key()).is_ok_and(|head| head.is_some());
        if is_stored
            && !self
                .unsaved()
                .any(|draft| draft.id == id && draft.is_displaced(store))
        {
            chunks::remove_game(store, id)?;
        }
        self.in_play.take_if(|draft| draft.id == id);
        self.left.retain(|draft| draft.id != id);
        Ok(())
    }

    /// Takes in a change to the game in play. [`Self::save`] writes it.
    pub fn apply(&mut self, change: Change) {
        self.bests.note(&change.summary);
        if change.is_new_game {
            self.leave_game_in_play();
        }
        let new_draft = || {
            Draft::new(
                self.shelf.new_id(),
                change.summary,
                Vec::new(),
                change.tiles.clone(),
            )
        };
        self.in_play.get_or_insert_with(new_draft).apply(change);
    }

    /// Leaves the game in play, and saves at once. Returns whether that game is safe in the store.
    pub fn put_away(&mut self) -> bool {
        let summary = self.in_play.as_ref().map(|draft| draft.summary);
        self.leave_game_in_play();
        self.save();
        !self
            .unsaved()
            .any(|draft| Some(draft.summary) == summary && !draft.line.is_empty())
    }

    /// A game that is left is kept as this window shows it, whatever another has done to it.
    fn leave_game_in_play(&mut self) {
        self.save_again_if(|fate| fate != Fate::Kept);
        self.left.extend(self.in_play.take());
    }

    /// For when another window may have written over the game in play. If it has, both versions
    /// are kept.
    pub fn rescue_if_overwritten(&mut self) {
        self.save_again_if(|fate| fate == Fate::Overwritten);
        // A needless save would make this window's game the one that a new window opens.
        if self.unsaved().next().is_some() {
            self.save();
        }
    }

    fn save_again_if(&mut self, is_needed: impl Fn(Fate) -> bool) {
        let _lock = self.shelf.store.lock();
        if let Some(draft) = &mut self.in_play
            && !draft.line.is_empty()
            && is_needed(draft.fate(&*self.shelf.store))
        {
            draft.start_over_as(self.shelf.new_id());
        }
    }

    /// Writes all that it can. One failure does not keep the rest from being tried.
    pub fn save(&mut self) {
        let _lock = self.shelf.store.lock();
        let outcomes = [
            self.save_left_games(),
            self.save_game_in_play(),
            self.save_settings(),
            self.save_bests(),
            self.save_notes(),
        ];
        self.save_error = outcomes.into_iter().find_map(Result::err);
    }

    fn save_left_games(&mut self) -> Result<(), StoreError> {
        let mut outcome = Ok(());
        self.left.retain_mut(|draft| {
            let spare_id = self.shelf.new_id();
            let written = match (draft.line.is_empty(), draft.is_saved) {
                (true, _) => draft.discard(&*self.shelf.store),
                (false, false) => draft.save(&*self.shelf.store, spare_id),
                (false, true) => Ok(()),
            };
            written.map_err(|error| outcome = Err(error)).is_err()
        });
        outcome
    }

    fn save_game_in_play(&mut self) -> Result<(), StoreError> {
        let Some(draft) = &mut self.in_play else {
            return Ok(());
        };
        if !draft.is_saved {
            let spare_id = self.shelf.new_id();
            draft.save(&*self.shelf.store, spare_id)?;
        }
        self.shelf
            .update(GAME_IN_PLAY, |_| AsText(draft.id))
            .map(drop)
    }

    fn save_settings(&mut self) -> Result<(), StoreError> {
        let (before, after) = (&self.saved_settings, &self.settings);
        if before != after {
            self.shelf.update(SETTINGS, |stored: Option<Settings>| {
                stored
                    .unwrap_or_else(|| before.clone())
                    .with_changes(before, after)
            })?;
            self.saved_settings = self.settings.clone();
        }
        Ok(())
    }

    fn save_bests(&mut self) -> Result<(), StoreError> {
        self.bests = self.shelf.update(BESTS, |stored: Option<Bests>| {
            let mut merged = stored.unwrap_or_default();
            merged.merge(&self.bests);
            merged
        })?;
        Ok(())
    }

    fn save_notes(&mut self) -> Result<(), StoreError> {
        if self.unsaved_notes != Notebook::default() {
            self.shelf.update(NOTEBOOK, |stored: Option<Notebook>| {
                stored.unwrap_or_default().with(&self.unsaved_notes)
            })?;
            self.unsaved_notes = Notebook::default();
        }
        Ok(())
    }

    pub fn notebook(&mut self) -> Notebook {
        let _lock = self.shelf.store.lock();
        let stored: Option<Notebook> = self.shelf.read(NOTEBOOK).ok().flatten();
        stored.unwrap_or_default().with(&self.unsaved_notes)
    }

    /// The game in play comes last.
    pub(super) fn unsaved(&self) -> impl Iterator<Item = &Draft> {
        (self.left.iter().chain(&self.in_play)).filter(|draft| !draft.is_saved)
    }

    /// How many games would lose a move if the program ended now.
    pub fn unsaved_count(&self) -> usize {
        self.unsaved()
            .filter(|draft| !draft.line.is_empty())
            .count()
    }

    /// The share codes of those games.
    pub fn unsaved_codes(&self) -> Vec<String> {
        let games = self.unsaved().filter(|draft| !draft.line.is_empty());
        let saved = games.filter_map(|draft| draft.replay().ok());
        saved.map(|saved| saved.record.to_code()).collect()
    }
}
