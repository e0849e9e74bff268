//! All of a player's data, as the game uses it.

use std::{cmp::Reverse, sync::Arc};

use super::{
    games::{
        Change, Draft, Drafts, GameId, Head, ListedGame, SavedGame, StoredState, Summary, chunks,
    },
    profile::{Bests, Notebook, Profile},
    store::{AsText, Clock, Documents, Problem, ReadError, Store, StoreError, document},
};
use crate::record::Record;

pub const GAME_IN_PLAY: &str = "current.json";

pub struct Library {
    pub(super) documents: Documents,
    pub(super) drafts: Drafts,
    pub profile: Profile,
    /// Why the last save failed.
    pub save_error: Option<StoreError>,
}

/// How to list games: the latest first, or the highest.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Order {
    Date,
    Score,
}

/// What became of a game that was left.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Left {
    Saved,
    Unsaved,
    /// Another window has deleted it.
    Deleted,
}

/// A saved game, or else the one in play, without changing anything in the store.
pub fn read_game(store: &dyn Store, id: Option<GameId>) -> Result<SavedGame, ReadError> {
    let _lock = store.lock();
    let in_play = || document::read(store, GAME_IN_PLAY).map(|AsText(id)| id);
    Draft::read(store, id.map_or_else(in_play, Ok)?)?.replay()
}

impl Library {
    /// `id_seed` must differ between windows, since the ids of new games come from it.
    pub fn new(store: impl Store + 'static, clock: Arc<dyn Clock>, id_seed: u64) -> Self {
        store.remove_temporary_files();
        let mut documents = Documents::new(Box::new(store), clock);
        let _lock = documents.store.lock();
        let mut library = Self {
            profile: Profile::read(&mut documents),
            documents,
            drafts: Drafts::new(id_seed),
            save_error: None,
        };
        if library.profile.bests == Bests::default() {
            // They may have been damaged. Listing the games finds them again.
            library.list_while_locked();
        }
        library
    }

    pub fn clock(&self) -> Arc<dyn Clock> {
        self.documents.clock.clone()
    }

    pub fn take_problems(&mut self) -> Vec<Problem> {
        std::mem::take(&mut self.documents.problems)
    }

    pub fn id_in_play(&self) -> Option<GameId> {
        self.drafts.in_play.as_ref().map(|draft| draft.id)
    }

    /// The id of this window's game in play, or before it has one, of the stored one.
    pub(super) fn last_id_in_play(&mut self) -> Option<GameId> {
        self.id_in_play().or_else(|| {
            let _lock = self.documents.store.lock();
            Some(self.documents.read::<AsText<GameId>>(GAME_IN_PLAY).ok()??.0)
        })
    }

    /// The game that was in play, or else the latest that opens.
    pub fn resume_last(&mut self) -> Option<SavedGame> {
        (self.last_id_in_play().and_then(|id| self.resume(id))).or_else(|| {
            self.list()
                .into_iter()
                .find_map(|game| self.resume(game.id))
        })
    }

    /// Makes a game the one in play.
    pub fn resume(&mut self, id: GameId) -> Option<SavedGame> {
        let (game, draft) = self.open(id)?;
        // A kill may have come between saving the game and saving the bests.
        self.profile.bests.note(&draft.summary);
        self.forget_if_deleted();
        self.drafts.put_in_play(draft, &*self.documents.store);
        Some(game)
    }

    pub fn load(&mut self, id: GameId) -> Option<SavedGame> {
        self.open(id).map(|(game, _)| game)
    }

    fn open(&mut self, id: GameId) -> Option<(SavedGame, Draft)> {
        let _lock = self.documents.store.lock();
        let unsaved = self.drafts.unsaved().find(|draft| draft.id == id).cloned();
        let draft = unsaved.map_or_else(|| Draft::read(&*self.documents.store, id), Ok);
        let opened = draft.and_then(|draft| Ok((draft.replay()?, draft)));
        opened
            .map_err(|error| self.report_unreadable(id, error))
            .ok()
    }

    pub(super) fn report_unreadable(&mut self, id: GameId, error: ReadError) {
        let chunks = match error {
            ReadError::Damaged => {
                chunks::chunk_keys(&*self.documents.store, id).unwrap_or_default()
            }
            _ => Vec::new(),
        };
        self.documents.report_unreadable(&id.key(), &chunks, error);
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
        let _lock = self.documents.store.lock();
        self.list_while_locked()
    }

    fn list_while_locked(&mut self) -> Vec<ListedGame> {
        self.drafts.fork_displaced(&*self.documents.store);
        let id_in_play = self.id_in_play();
        let listed = |id: GameId, summary: Summary, is_saved: bool| ListedGame {
            id,
            summary,
            is_in_play: id_in_play == Some(id),
            is_saved,
        };
        let mut games: Vec<_> = self
            .drafts
            .unsaved()
            .map(|draft| listed(draft.id, draft.summary, false))
            .collect();
        // A store that cannot be listed cannot be written either, and saving says so.
        let mut stored_ids = chunks::game_ids(&*self.documents.store).unwrap_or_default();
        stored_ids.retain(|&id| games.iter().all(|unsaved| unsaved.id != id));
        for id in stored_ids {
            match Head::read(&*self.documents.store, id) {
                Ok(head) => games.push(listed(id, head.summary, true)),
                Err(error) => self.report_unreadable(id, error),
            }
        }
        games.retain(|game| game.summary.length > 0);
        games.sort_by_key(|game| Reverse(game.summary.updated));
        games
            .iter()
            .for_each(|game| self.profile.bests.note(&game.summary));
        games
    }

    /// The notebook remembers it, so that an older backup does not bring it back.
    pub fn delete(&mut self, id: GameId) -> Result<(), StoreError> {
        let store = &*self.documents.store;
        let _lock = store.lock();
        let is_stored = store.get(&id.key()).is_ok_and(|head| head.is_some());
        let unsaved = self.drafts.unsaved().find(|draft| draft.id == id);
        let is_another_windows = unsaved.is_some_and(|draft| draft.is_displaced(store));
        let summary = (unsaved.map(|draft| draft.summary))
            .or_else(|| Some(Head::read(store, id).ok()?.summary));
        if is_stored && !is_another_windows {
            chunks::remove_game(store, id)?;
        }
        self.drafts.forget(id);
        if let Some(summary) = summary {
            let deletion = Notebook::of_deletion(&summary, self.documents.clock.now());
            self.profile.unsaved_notes.merge(&deletion);
        }
        Ok(())
    }

    /// Takes in a change to the game in play. [`Self::save`] writes it.
    pub fn apply(&mut self, change: Change) {
        self.profile.bests.note(&change.summary);
        if change.is_new_game {
            self.forget_if_deleted();
        }
        self.drafts.apply(change, &*self.documents.store);
    }

    /// Leaves the game in play, and saves at once.
    pub fn put_away(&mut self) -> Left {
        let was_deleted = self.forget_if_deleted();
        let summary = self.drafts.in_play.as_ref().map(|draft| draft.summary);
        self.drafts.leave_game_in_play(&*self.documents.store);
        self.save();
        match self
            .drafts
            .at_risk()
            .any(|draft| Some(draft.summary) == summary)
        {
            _ if was_deleted => Left::Deleted,
            true => Left::Unsaved,
            false => Left::Saved,
        }
    }

    /// Drops the game in play if the player has deleted it in another window, and not played on in this one.
    fn forget_if_deleted(&mut self) -> bool {
        let gone = self
            .gone_from_store()
            .filter(|draft| draft.is_saved)
            .map(|draft| draft.summary);
        let was_deleted = gone.is_some_and(|game| self.notebook().deletion(&game).is_some());
        self.drafts.in_play.take_if(|_| was_deleted).is_some()
    }

    /// The game in play, if the store had it and has it no longer.
    fn gone_from_store(&self) -> Option<&Draft> {
        (self.drafts.in_play.as_ref()).filter(|draft| draft.is_gone(&*self.documents.store))
    }

    fn report_if_gone(&mut self) {
        if let Some(id) = self
            .gone_from_store()
            .filter(|draft| !draft.line.is_empty())
            .map(|draft| draft.id)
        {
            self.documents
                .report(&id.to_string(), Problem::DeletedElsewhere);
        }
    }

    /// If another window has written over the game in play, keeps both versions.
    pub fn rescue_if_overwritten(&mut self) {
        self.report_if_gone();
        let store = &*self.documents.store;
        (self.drafts).fork_game_in_play_if(store, |state| state == StoredState::Overwritten);
        // A needless save would make this window's game the one that a new window opens.
        if self.drafts.unsaved().next().is_some() {
            self.save();
        }
    }

    /// Writes all that it can. One failure does not keep the rest from being tried.
    pub fn save(&mut self) {
        let _lock = self.documents.store.lock();
        let outcomes = [
            self.drafts.save_left(&*self.documents.store),
            self.save_game_in_play(),
            self.profile.save(&mut self.documents),
        ];
        self.save_error = outcomes.into_iter().find_map(Result::err);
    }

    fn save_game_in_play(&mut self) -> Result<(), StoreError> {
        self.report_if_gone();
        let Some(draft) = &mut self.drafts.in_play else {
            return Ok(());
        };
        if !draft.is_saved {
            draft.save(&*self.documents.store, self.drafts.ids.draw())?;
        }
        (self.documents.update(GAME_IN_PLAY, |_| AsText(draft.id))).map(drop)
    }

    pub fn notebook(&mut self) -> Notebook {
        let _lock = self.documents.store.lock();
        self.profile.notebook(&mut self.documents)
    }

    /// How many games would lose a move if the program ended now.
    pub fn unsaved_count(&self) -> usize {
        self.drafts.at_risk().count()
    }

    /// The share codes of those games.
    pub fn unsaved_codes(&self) -> Vec<String> {
        let saved = self
            .drafts
            .at_risk()
            .filter_map(|draft| draft.replay().ok());
        saved.map(|saved| saved.record.to_code()).collect()
    }
}
