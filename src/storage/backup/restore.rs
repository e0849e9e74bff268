//! Merges a backup into a library, one game at a time, so that a window can show its progress.

use std::{
    collections::{BTreeMap, BTreeSet},
    sync::Arc,
};

use super::file::Backup;
use crate::storage::{
    games::{Change, Draft, GameId, Head, Origin, SavedGame, Summary, chunks},
    library::Library,
    profile::{BESTS, NOTEBOOK, Notebook, SETTINGS},
    store::{Millis, ReadError, StoreError},
};

/// A restore leaves a browser this much room, so that the game in play can still be saved.
const BYTES_OF_HEADROOM: usize = 40_000;
/// With fewer moves, a device's game in play was only a try, and gives way to the backup's.
const MOVES_OF_A_REAL_GAME: usize = 10;

#[derive(Default)]
pub struct Restore {
    /// The last is restored first: the game in play, and then the latest.
    waiting: Vec<Waiting>,
    total: usize,
    /// The library's own versions of each game.
    versions: BTreeMap<Origin, BTreeSet<GameId>>,
    in_play: Option<InPlay>,
    outcome: Restored,
}

struct Waiting {
    is_in_play: bool,
    updated: Millis,
    was_deleted_since: bool,
    id: GameId,
    backup: Arc<Backup>,
}

/// The backup's game in play.
enum InPlay {
    Stored(GameId),
    /// A game with no move is kept only while it is in play.
    Unplayed(Box<SavedGame>),
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Restored {
    /// Games that are new here, or that gained moves.
    pub added: usize,
    pub already_here: usize,
    /// Games that were deleted here after the backup was made, and stay so.
    pub deleted: usize,
    /// More games have been deleted here than the notebook remembers, so the oldest may be among those added.
    pub may_add_deleted: bool,
    /// The keys of the documents that were damaged before the backup was made.
    pub damaged: Vec<String>,
    /// Games that were not tried or not kept, because of `error`.
    pub left_out: usize,
    pub error: Option<StoreError>,
    /// Something in it is from a newer version, and was passed over.
    pub has_newer_parts: bool,
}

impl Restored {
    pub fn is_whole(&self) -> bool {
        self.damaged.is_empty() && self.error.is_none() && !self.has_newer_parts
    }

    fn note_unreadable(&mut self, key: &str, error: ReadError) {
        match error {
            ReadError::Missing => {}
            ReadError::NewerVersion => self.has_newer_parts = true,
            ReadError::Damaged | ReadError::Store(_) => self.damaged.push(key.to_owned()),
        }
    }
}

impl Restore {
    pub fn begin(backup: Backup, library: &mut Library) -> Self {
        let mut restore = Self::default();
        for game in library.list() {
            (restore.versions.entry(game.summary.origin()).or_default()).insert(game.id);
        }
        restore.add(backup, library);
        restore
    }

    /// Queues a backup's games, and merges its bests, settings and notebook at once. A choice that was made
    /// on this device stands.
    pub fn add(&mut self, backup: Backup, library: &mut Library) {
        let (backup, own_notes) = (Arc::new(backup), library.notebook());
        let notes: Notebook = backup.document(NOTEBOOK).unwrap_or_default();
        let id_in_play = backup.id_in_play();
        self.outcome.may_add_deleted |= own_notes.may_have_forgotten_deletions();
        for id in chunks::game_ids(&backup.store).unwrap_or_default() {
            match Head::read(&backup.store, id).map(|head| head.summary) {
                Ok(Summary { length: 0, .. }) if Some(id) == id_in_play => {
                    let game = Draft::read(&backup.store, id).and_then(|draft| draft.replay());
                    self.in_play = game.ok().map(|game| InPlay::Unplayed(game.into()));
                }
                Ok(Summary { length: 0, .. }) => {}
                Ok(game) => {
                    self.waiting.push(Waiting {
                        is_in_play: Some(id) == id_in_play,
                        updated: game.updated,
                        // A backup that knows of the deletion holds another version, which was kept.
                        was_deleted_since: own_notes.deletion(&game) > notes.deletion(&game),
                        id,
                        backup: backup.clone(),
                    });
                    self.total += 1;
                }
                Err(error) => self.outcome.note_unreadable(&id.key(), error),
            }
        }
        (self.waiting).sort_by_key(|game| (game.is_in_play, game.updated));
        for (key, read) in backup.profile_documents() {
            read.unwrap_or_else(|error| self.outcome.note_unreadable(key, error));
        }
        let profile = &mut library.profile;
        profile.unsaved_notes.merge(&notes);
        profile
            .bests
            .merge(&backup.document(BESTS).unwrap_or_default());
        profile.settings =
            (profile.settings).filled_in_from(backup.document(SETTINGS).unwrap_or_default());
        library.save();
    }

    /// The share of the games that have been restored, from 0 to 1.
    pub fn share_done(&self) -> f32 {
        1.0 - self.waiting.len() as f32 / self.total.max(1) as f32
    }

    /// Restores one game. Returns the outcome once there is none left.
    pub fn step(&mut self, library: &mut Library) -> Option<Restored> {
        let Some(game) = self.waiting.pop() else {
            library.save();
            self.outcome.error = self.outcome.error.take().or(library.save_error.clone());
            return Some(self.outcome.clone());
        };
        let _lock = library.documents.store.lock();
        let theirs = Draft::read(&game.backup.store, game.id);
        match theirs.and_then(|theirs| self.merge(theirs, game.was_deleted_since, library)) {
            Ok(Some(id)) if game.is_in_play => self.in_play = Some(InPlay::Stored(id)),
            Ok(_) => {}
            Err(ReadError::Store(error)) => {
                // A failure on disk may concern one file only. A browser's refusal concerns all the rest.
                if error == StoreError::Refused {
                    self.outcome.left_out += std::mem::take(&mut self.waiting).len();
                }
                self.outcome.left_out += 1;
                self.outcome.error = Some(error);
            }
            Err(error) => self.outcome.note_unreadable(&game.id.key(), error),
        }
        None
    }

    /// Takes all of the steps, and then calls [`Self::resume`].
    pub fn finish(mut self, library: &mut Library) -> Restored {
        loop {
            if let Some(outcome) = self.step(library) {
                self.resume(library);
                return outcome;
            }
        }
    }

    /// Puts the backup's game in play, unless this device is in the middle of one of its own. Returns the
    /// game in play, which may have gained moves.
    pub fn resume(&self, library: &mut Library) -> Option<SavedGame> {
        let own = library.last_id_in_play().and_then(|id| library.resume(id));
        let moves = own.as_ref().map_or(0, |own| own.record.game.line().len());
        let is_over = own
            .as_ref()
            .is_some_and(|own| own.record.game.board().is_over());
        let theirs = match &self.in_play {
            _ if moves >= MOVES_OF_A_REAL_GAME && !is_over => None,
            Some(InPlay::Stored(id)) => library.resume(*id),
            Some(InPlay::Unplayed(game)) if own.as_ref() != Some(game) => {
                library.apply(Change::new_game(game, game.started));
                Some(*game.clone())
            }
            // The first backups named no game in play.
            None if moves == 0 => {
                (library.list().first()).and_then(|latest| library.resume(latest.id))
            }
            _ => None,
        };
        library.save();
        theirs.or(own)
    }

    /// Returns the id that the game has here.
    fn merge(
        &mut self,
        theirs: Draft,
        was_deleted: bool,
        library: &mut Library,
    ) -> Result<Option<GameId>, ReadError> {
        let (spare_id, mut summary) = (theirs.id.of_version(&theirs.line), theirs.summary);
        let mut ours = self.versions_of(&theirs, spare_id, library);
        let store = &*library.documents.store;
        if let Some(same) = (ours.iter_mut()).find(|game| game.line.starts_with(&theirs.line)) {
            // A hint or an undo on the other device marks the game here too.
            let before = same.summary;
            if same.line == theirs.line {
                same.summary.absorb(&theirs.summary);
            }
            if same.summary != before {
                same.save(store, library.drafts.ids.draw())?;
            }
            self.outcome.already_here += 1;
            return Ok(Some(same.id));
        }
        if was_deleted {
            self.outcome.deleted += 1;
            return Ok(None);
        }
        theirs.replay()?;
        // A move takes less than two bytes, also with its tile.
        if !store.has_room_for(BYTES_OF_HEADROOM + 2 * theirs.line.len()) {
            return Err(StoreError::Refused.into());
        }
        let mut game = match ours
            .into_iter()
            .find(|game| theirs.line.starts_with(&game.line))
        {
            Some(mut earlier) => {
                summary.absorb(&earlier.summary);
                let kept = earlier.line.len();
                let (added, imported) = (theirs.line[kept..].to_vec(), theirs.imported);
                earlier.apply(Change {
                    is_new_game: false,
                    summary,
                    kept,
                    added,
                    imported,
                });
                earlier
            }
            None => {
                let is_free = |id: &GameId| store.get(&id.key()) == Ok(None);
                let id = [theirs.id, spare_id].into_iter().find(is_free);
                Draft::new(
                    id.unwrap_or(theirs.id),
                    summary,
                    theirs.line,
                    theirs.imported,
                )
            }
        };
        game.save(store, library.drafts.ids.draw())?;
        (self.versions.entry(summary.origin()).or_default()).insert(game.id);
        library.profile.bests.note(&summary);
        self.outcome.added += 1;
        Ok(Some(game.id))
    }

    /// This device's sound versions of a game. A damaged one is set aside, which frees its id.
    fn versions_of(&self, theirs: &Draft, spare_id: GameId, library: &mut Library) -> Vec<Draft> {
        let mut ids = (self.versions.get(&theirs.summary.origin()).cloned()).unwrap_or_default();
        // Another restore may have added it under one of these meanwhile.
        ids.extend([theirs.id, spare_id]);
        let sound = |id: GameId| {
            let ours = Draft::read(&*library.documents.store, id).and_then(|ours| {
                let is_a_copy = (ours.summary, &ours.line) == (theirs.summary, &theirs.line);
                if is_a_copy {
                    Ok(ours)
                } else {
                    ours.replay().map(|_| ours)
                }
            });
            ours.map_err(|error| library.report_unreadable(id, error))
                .ok()
        };
        let key = |game: &Draft| {
            (
                game.summary.origin(),
                game.summary.setup,
                game.imported.tiles.clone(),
            )
        };
        (ids.into_iter().filter_map(sound))
            .filter(|ours| key(ours) == key(theirs))
            .collect()
    }
}
