//! Merges a backup into a library, one game at a time, so that a window can show its progress.

use std::{collections::BTreeMap, sync::Arc};

use super::file::Backup;
use crate::storage::{
    games::{Change, Draft, GameId, Head, Origin, Summary, chunks},
    library::Library,
    profile::{BESTS, Bests, SETTINGS, Settings},
    store::{Millis, ReadError, StoreError, document},
};

/// When a browser's storage fills up, this many of the games just added are taken out again, so that the
/// game in play can still be saved.
const GAMES_OF_HEADROOM: usize = 100;

#[derive(Default)]
pub struct Restore {
    /// The latest game is last, and is restored first.
    waiting: Vec<Waiting>,
    total: usize,
    /// The library's own versions of each game.
    versions: BTreeMap<Origin, Vec<GameId>>,
    added: Vec<GameId>,
    outcome: Restored,
}

struct Waiting {
    updated: Millis,
    id: GameId,
    backup: Arc<Backup>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Restored {
    /// Games that are new here, or that gained moves.
    pub added: usize,
    pub already_here: usize,
    /// They were damaged before the backup was made.
    pub unreadable: usize,
    /// Games that were not tried or not kept, because of `error`.
    pub left_out: usize,
    pub error: Option<StoreError>,
    /// Something in it is from a newer version, and was passed over.
    pub has_newer_parts: bool,
}

impl Restore {
    pub fn begin(backup: Backup, library: &mut Library) -> Self {
        let mut restore = Self::default();
        for game in library.list() {
            restore
                .versions
                .entry(game.summary.origin())
                .or_default()
                .push(game.id);
        }
        restore.add(backup, library);
        restore
    }

    /// Queues a backup's games, and merges its bests, settings and notebook at once. A choice that was made
    /// on this device stands.
    pub fn add(&mut self, backup: Backup, library: &mut Library) {
        let backup = Arc::new(backup);
        for id in chunks::game_ids(&backup.store).unwrap_or_default() {
            match Head::read(&backup.store, id).map(|head| head.summary) {
                Ok(Summary { length: 0, .. }) => {}
                Ok(Summary { updated, .. }) => {
                    self.waiting.push(Waiting {
                        updated,
                        id,
                        backup: backup.clone(),
                    });
                    self.total += 1;
                }
                Err(ReadError::NewerVersion) => self.outcome.has_newer_parts = true,
                Err(_) => self.outcome.unreadable += 1,
            }
        }
        self.waiting.sort_by_key(|game| game.updated);

        let bests = document::read::<Bests>(&backup.store, BESTS);
        let settings = document::read::<Settings>(&backup.store, SETTINGS);
        let notebook = backup.notebook();
        let errors = [
            bests.as_ref().err(),
            settings.as_ref().err(),
            notebook.as_ref().err(),
        ];
        self.outcome.has_newer_parts |= errors.contains(&Some(&ReadError::NewerVersion));
        library
            .profile
            .unsaved_notes
            .merge(&notebook.unwrap_or_default());
        library.profile.bests.merge(&bests.unwrap_or_default());
        library.profile.settings = library
            .profile
            .settings
            .filled_in_from(settings.unwrap_or_default());
        library.save();
    }

    /// From 0 to 1.
    pub fn share_done(&self) -> f32 {
        1.0 - self.waiting.len() as f32 / self.total.max(1) as f32
    }

    /// Restores one game. Returns the outcome once there is none left.
    pub fn step(&mut self, library: &mut Library) -> Option<Restored> {
        let Some(Waiting { id, backup, .. }) = self.waiting.pop() else {
            library.save();
            self.outcome.error = self.outcome.error.take().or(library.save_error.clone());
            return Some(self.outcome.clone());
        };
        let _lock = library.documents.store.lock();
        match Draft::read(&backup.store, id).map(|game| self.merge(game, library)) {
            Ok(Ok(())) => {}
            Ok(Err(error)) => self.note_failure(error, library),
            Err(_) => self.outcome.unreadable += 1,
        }
        None
    }

    pub fn finish(mut self, library: &mut Library) -> Restored {
        loop {
            if let Some(outcome) = self.step(library) {
                return outcome;
            }
        }
    }

    fn merge(&mut self, theirs: Draft, library: &mut Library) -> Result<(), StoreError> {
        let (spare_id, store) = (library.drafts.ids.draw(), &*library.documents.store);
        let versions = self.versions.entry(theirs.summary.origin()).or_default();
        let mut ours: Vec<Draft> = (versions
            .iter()
            .filter_map(|&id| Draft::read(store, id).ok()))
        .filter(|game| game.summary.setup == theirs.summary.setup && game.tiles == theirs.tiles)
        .collect();
        if let Some(same) = ours
            .iter_mut()
            .find(|game| game.line.starts_with(&theirs.line))
        {
            // A hint or an undo on the other device marks the game here too.
            let before = same.summary;
            if same.line == theirs.line {
                same.summary.absorb(&theirs.summary);
            }
            if same.summary != before {
                same.save(store, spare_id)?;
            }
            self.outcome.already_here += 1;
            return Ok(());
        }
        let mut summary = theirs.summary;
        if theirs.replay().is_err() {
            self.outcome.unreadable += 1;
            return Ok(());
        }
        match ours
            .iter_mut()
            .find(|game| theirs.line.starts_with(&game.line))
        {
            Some(earlier) => {
                summary.absorb(&earlier.summary);
                let kept = earlier.line.len();
                earlier.apply(Change {
                    is_new_game: false,
                    summary,
                    kept,
                    added: theirs.line[kept..].to_vec(),
                    tiles: theirs.tiles,
                });
                earlier.save(store, spare_id)?;
            }
            None => {
                let mut new = Draft::new(theirs.id, summary, theirs.line, theirs.tiles);
                new.save(store, spare_id)?;
                versions.push(new.id);
                self.added.push(new.id);
            }
        }
        library.profile.bests.note(&summary);
        self.outcome.added += 1;
        Ok(())
    }

    /// A failure on disk may concern one file only. A browser's refusal concerns all the rest.
    fn note_failure(&mut self, error: StoreError, library: &Library) {
        self.outcome.left_out += 1;
        if error == StoreError::Refused {
            let spare = self
                .added
                .iter()
                .rev()
                .filter(|&&id| Some(id) != library.id_in_play());
            let is_removed =
                |id: &&GameId| chunks::remove_game(&*library.documents.store, **id).is_ok();
            let removed = spare.take(GAMES_OF_HEADROOM).filter(is_removed).count();
            self.outcome.added -= removed;
            self.outcome.left_out += removed + std::mem::take(&mut self.waiting).len();
        }
        self.outcome.error = Some(error);
    }
}
