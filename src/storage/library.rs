//! All of a player's games. One that cannot be saved is kept in memory until it can.

use std::io;

use serde::{Serialize, de::DeserializeOwned};

use super::{
    Bests, Change, Fault, GameId, SavedGame, Settings, Store, Summary,
    document::{self, AsText},
    draft::Draft,
    pages::{self, Head},
};
use crate::words;

const CURRENT: &str = "current.json";
const SETTINGS: &str = "settings.json";
const BESTS: &str = "bests.json";

pub struct Library {
    store: Box<dyn Store>,
    current: Option<Draft>,
    /// Earlier games that are not saved yet, or not yet cleared away.
    left: Vec<Draft>,
    pub bests: Bests,
    /// As this window last read or wrote them.
    settings: Settings,
    unsaved_settings: Option<Settings>,
    /// Why the last save failed.
    pub save_error: Option<String>,
    /// For the player, oldest first. Each fault is told once.
    pub problems: Vec<String>,
    told: Vec<String>,
}

/// The game in play, without changing anything in the store.
#[cfg(not(target_arch = "wasm32"))]
pub fn current_game(store: &dyn Store) -> Result<SavedGame, Fault> {
    let _lock = store.lock();
    let AsText(id) = document::read(store, CURRENT)?;
    Ok(read_game(store, id)?.0)
}

fn read_game(store: &dyn Store, id: GameId) -> Result<(SavedGame, Draft), Fault> {
    let (head, bytes) = Head::read(store, id)?;
    let line = head.read_line(store, id)?;
    let game = pages::restore(&head.summary, &line)?;
    Ok((game, Draft::stored(id, head, bytes, line)))
}

impl Library {
    pub fn new(store: Box<dyn Store>) -> Self {
        let mut library = Self {
            store,
            current: None,
            left: Vec::new(),
            bests: Bests::default(),
            settings: Settings::default(),
            unsaved_settings: None,
            save_error: None,
            problems: Vec::new(),
            told: Vec::new(),
        };
        let _lock = library.store.lock();
        match library.read(BESTS) {
            Ok(Some(bests)) => library.bests = bests,
            // Listing the games finds their best scores again.
            _ => drop(library.list_locked()),
        }
        library
    }

    pub fn settings(&mut self) -> Settings {
        let _lock = self.store.lock();
        self.settings = self.read(SETTINGS).ok().flatten().unwrap_or_default();
        self.settings.clone()
    }

    /// [`Self::save`] writes them.
    pub fn set_settings(&mut self, settings: Settings) {
        self.unsaved_settings = Some(settings);
    }

    pub fn current_id(&self) -> Option<GameId> {
        self.current.as_ref().map(|draft| draft.id)
    }

    /// The game that was in play, or else the latest that opens.
    pub fn resume_last(&mut self) -> Option<SavedGame> {
        let pointer = {
            let _lock = self.store.lock();
            self.read::<AsText<GameId>>(CURRENT).ok().flatten()
        };
        (pointer.and_then(|id| self.resume(id.0)))
            .or_else(|| self.list().into_iter().find_map(|(id, _)| self.resume(id)))
    }

    /// Makes a game the current one.
    pub fn resume(&mut self, id: GameId) -> Option<SavedGame> {
        let (game, stored) = self.open(id)?;
        self.left.extend(self.current.take());
        let unsaved = self.left.iter().position(|d| d.id == id && !d.is_saved);
        self.current = unsaved.map(|index| self.left.remove(index)).or(stored);
        self.left.retain(|draft| draft.id != id);
        Some(game)
    }

    pub fn load(&mut self, id: GameId) -> Option<SavedGame> {
        Some(self.open(id)?.0)
    }

    fn open(&mut self, id: GameId) -> Option<(SavedGame, Option<Draft>)> {
        if let Some(draft) = self.unsaved().find(|draft| draft.id == id) {
            return Some((pages::restore(&draft.summary, &draft.line).ok()?, None));
        }
        let _lock = self.store.lock();
        let opened = read_game(&*self.store, id).map_err(|fault| self.game_fault(id, fault));
        opened.ok().map(|(game, draft)| (game, Some(draft)))
    }

    /// Every game with a move in it, the latest first.
    pub fn list(&mut self) -> Vec<(GameId, Summary)> {
        let _lock = self.store.lock();
        self.list_locked()
    }

    fn list_locked(&mut self) -> Vec<(GameId, Summary)> {
        let mut games: Vec<_> = self.unsaved().map(|d| (d.id, d.summary)).collect();
        let unsaved = games.len();
        // A store that cannot be listed cannot be written either, and saving says so.
        let names = self.store.names("games").unwrap_or_default();
        for id in names
            .iter()
            .filter_map(|name| name.strip_suffix(".json")?.parse().ok())
        {
            match Head::read(&*self.store, id) {
                Ok(_) if games[..unsaved].iter().any(|game| game.0 == id) => {}
                Ok((head, _)) => games.push((id, head.summary)),
                Err(fault) => self.game_fault(id, fault),
            }
        }
        games.retain(|(_, summary)| summary.length > 0);
        games.sort_by_key(|(_, summary)| std::cmp::Reverse(summary.updated));
        games
            .iter()
            .for_each(|(_, summary)| self.bests.note(summary));
        games
    }

    pub fn delete(&mut self, id: GameId) {
        self.current.take_if(|draft| draft.id == id);
        self.left.retain(|draft| draft.id != id);
        let (store, _lock) = (&*self.store, self.store.lock());
        let deleted = (store
            .remove(&id.key())
            .and_then(|()| pages::page_keys(store, id)))
        .and_then(|keys| keys.iter().try_for_each(|key| store.remove(key)));
        self.problems.extend(deleted.err().map(words::not_deleted));
    }

    /// Takes in a change to the current game. [`Self::save`] writes it.
    pub fn apply(&mut self, change: Change) {
        self.bests.note(&change.summary);
        self.left
            .extend(self.current.take_if(|_| change.is_new_game));
        let draft = self
            .current
            .get_or_insert_with(|| Draft::new(change.summary));
        draft.apply(change);
    }

    /// For a store with no lock, when another window has saved.
    pub fn check_overwritten(&mut self) {
        if let Some(draft) = &mut self.current {
            draft.check_overwritten(&*self.store);
        }
        // Saving for no reason would claim `current.json`, which is the other window's by right.
        if self.unsaved().next().is_some() {
            self.save();
        }
    }

    pub fn save(&mut self) {
        let _lock = self.store.lock();
        self.save_error = self.write_all().err().map(|error| error.to_string());
    }

    fn write_all(&mut self) -> io::Result<()> {
        let store = &*self.store;
        if let Some(draft) = &mut self.current {
            if !draft.is_saved {
                draft.save(store)?;
            }
            let id = draft.id;
            self.update(CURRENT, |_| AsText(id))?;
        }
        while let Some(draft) = self.left.last_mut() {
            if draft.line.is_empty() {
                draft.discard(&*self.store)?;
            } else if !draft.is_saved {
                draft.save(&*self.store)?;
            }
            self.left.pop();
        }
        if let Some(settings) = self.unsaved_settings.clone() {
            let before = self.settings.clone();
            self.update(SETTINGS, |stored: Option<Settings>| {
                stored
                    .unwrap_or(before.clone())
                    .with_changes(&before, &settings)
            })?;
            (self.settings, self.unsaved_settings) = (settings, None);
        }
        let ours = self.bests.clone();
        self.bests = self.update(BESTS, |stored: Option<Bests>| {
            let mut merged = stored.unwrap_or_default();
            merged.merge(&ours);
            merged
        })?;
        Ok(())
    }

    fn unsaved(&self) -> impl Iterator<Item = &Draft> {
        self.current
            .iter()
            .chain(&self.left)
            .filter(|draft| !draft.is_saved)
    }

    /// `None` if the key is free, which it is once a damaged document has been set aside.
    fn read<T: DeserializeOwned>(&mut self, key: &str) -> Result<Option<T>, Fault> {
        match document::read(&*self.store, key) {
            Ok(data) => Ok(Some(data)),
            Err(Fault::Missing) => Ok(None),
            Err(Fault::Damaged) => {
                self.tell(key, words::SAVE_SET_ASIDE);
                Ok(document::set_aside(&*self.store, key).map(|()| None)?)
            }
            Err(Fault::Newer) => {
                self.tell(key, Fault::Newer);
                Err(Fault::Newer)
            }
            Err(fault) => Err(fault),
        }
    }

    /// Writes only what differs, and never over a document from a newer version.
    fn update<T>(&mut self, key: &str, change: impl FnOnce(Option<T>) -> T) -> io::Result<T>
    where
        T: Serialize + DeserializeOwned + Clone + PartialEq,
    {
        let stored = match self.read(key) {
            Ok(stored) => stored,
            Err(Fault::Io(error)) => return Err(error),
            Err(_) => return Ok(change(None)),
        };
        let changed = change(stored.clone());
        if stored.as_ref() != Some(&changed) {
            self.store.set(key, &document::encode(&changed))?;
        }
        Ok(changed)
    }

    fn game_fault(&mut self, id: GameId, fault: Fault) {
        let store = &*self.store;
        match fault {
            Fault::Missing => {}
            Fault::Damaged => {
                // A file that cannot be moved stays where it is. No other game takes its id.
                let pages = pages::page_keys(store, id).unwrap_or_default();
                let _ = ([id.key()].iter().chain(&pages))
                    .try_for_each(|key| document::set_aside(store, key));
                self.tell(&id.key(), words::SAVE_SET_ASIDE);
            }
            fault => self.tell(&id.key(), fault),
        }
    }

    fn tell(&mut self, key: &str, problem: impl ToString) {
        if !self.told.iter().any(|told| told == key) {
            self.told.push(key.to_owned());
            self.problems.push(problem.to_string());
        }
    }
}
