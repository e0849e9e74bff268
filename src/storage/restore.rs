//! Merges a backup into a library, one game at a time, so that a window can show its progress.

use std::collections::BTreeMap;

use super::{
    backup::{Backup, BackupError},
    bests::Bests,
    chunks::{self, Head},
    document::{self, ReadError},
    draft::{Change, Draft},
    library::Library,
    saved_game::{GameId, Origin},
    settings::Settings,
    shelf::{BESTS, SETTINGS},
    store::StoreError,
};

/// When the store fills up, this many of the games just added are taken out again, so that the
/// game in play can still be saved.
const GAMES_OF_HEADROOM: usize = 100;

pub struct Restore {
    backup: Backup,
    /// The latest game is last, and is restored first.
    waiting: Vec<GameId>,
    total: usize,
    /// The library's own versions of each game.
    versions: BTreeMap<Origin, Vec<GameId>>,
    added: Vec<GameId>,
    outcome: Restored,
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
}

impl Restore {
    /// Merges the bests and the settings at once. A choice made on this device stands.
    pub fn begin(backup: Backup, library: &mut Library) -> Result<Self, BackupError> {
        let (mut games, mut outcome) = (Vec::new(), Restored::default());
        for id in chunks::game_ids(&backup.0).unwrap_or_default() {
            match unless_newer(Head::read(&backup.0, id))? {
                Some(head) if head.summary.length > 0 => games.push((head.summary.updated, id)),
                Some(_) => {}
                None => outcome.unreadable += 1,
            }
        }
        games.sort();
        let bests: Option<Bests> = unless_newer(document::read(&backup.0, BESTS))?;
        let settings: Option<Settings> = unless_newer(document::read(&backup.0, SETTINGS))?;

        library.bests.merge(&bests.unwrap_or_default());
        library.settings = library
            .settings
            .filled_in_from(settings.unwrap_or_default());
        library.save();
        let mut versions: BTreeMap<Origin, Vec<GameId>> = BTreeMap::new();
        for game in library.list() {
            versions
                .entry(game.summary.origin())
                .or_default()
                .push(game.id);
        }
        Ok(Self {
            backup,
            total: games.len(),
            waiting: games.into_iter().map(|(_, id)| id).collect(),
            versions,
            added: Vec::new(),
            outcome,
        })
    }

    /// From 0 to 1.
    pub fn share_done(&self) -> f32 {
        1.0 - self.waiting.len() as f32 / self.total.max(1) as f32
    }

    /// Restores one game. Returns the outcome once there is none left.
    pub fn step(&mut self, library: &mut Library) -> Option<Restored> {
        let Some(id) = self.waiting.pop() else {
            library.save();
            self.outcome.error = self.outcome.error.take().or(library.save_error.clone());
            return Some(self.outcome.clone());
        };
        let _lock = library.shelf.store.lock();
        match Draft::read(&self.backup.0, id).map(|game| self.merge(game, library)) {
            Ok(Ok(())) => {}
            Ok(Err(error)) => self.give_up(error, library),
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
        let (spare_id, store) = (library.shelf.new_id(), &*library.shelf.store);
        let versions = self.versions.entry(theirs.summary.origin()).or_default();
        let mut ours: Vec<Draft> = (versions
            .iter()
            .filter_map(|&id| Draft::read(store, id).ok()))
        .filter(|game| game.summary.setup == theirs.summary.setup)
        .collect();
        if ours.iter().any(|game| game.line.starts_with(&theirs.line)) {
            self.outcome.already_here += 1;
            return Ok(());
        }
        let mut summary = theirs.summary;
        match ours
            .iter_mut()
            .find(|game| theirs.line.starts_with(&game.line))
        {
            // A good game is only written over by one that is known to open.
            Some(_) if chunks::replay(&summary, &theirs.line).is_err() => {
                self.outcome.unreadable += 1;
                return Ok(());
            }
            Some(earlier) => {
                summary.absorb(&earlier.summary);
                let kept = earlier.line.len();
                earlier.apply(Change {
                    is_new_game: false,
                    summary,
                    kept,
                    added: theirs.line[kept..].to_vec(),
                });
                earlier.save(store, spare_id)?;
            }
            None => {
                let mut new = Draft::new(theirs.id, summary, theirs.line);
                new.save(store, spare_id)?;
                versions.push(new.id);
                self.added.push(new.id);
            }
        }
        library.bests.note(&summary);
        self.outcome.added += 1;
        Ok(())
    }

    fn give_up(&mut self, error: StoreError, library: &Library) {
        let oldest = self.added.iter().rev().take(GAMES_OF_HEADROOM);
        let removed = oldest
            .filter(|&&id| chunks::remove_game(&*library.shelf.store, id).is_ok())
            .count();
        self.outcome.added -= removed;
        self.outcome.left_out = 1 + removed + std::mem::take(&mut self.waiting).len();
        self.outcome.error = Some(error);
    }
}

/// A document from a newer version refuses the whole backup. Any other that fails is passed over.
fn unless_newer<T>(read: Result<T, ReadError>) -> Result<Option<T>, BackupError> {
    match read {
        Err(ReadError::NewerVersion) => Err(BackupError::NewerVersion),
        other => Ok(other.ok()),
    }
}
