//! The library of games, shared between the game and the thread that writes it.
//!
//! The library is locked for as long as the disk takes. So a move only drops its change into an inbox, and
//! a frame only reads the report that the last save left.

use std::sync::{Mutex, MutexGuard, PoisonError};

use super::status::SaveStatus;
use crate::{
    game::prelude::*,
    storage::{Bests, Change, Library, Notebook, Problem, Settings},
};

pub struct SharedLibrary {
    library: Mutex<Library>,
    inbox: Mutex<Inbox>,
    report: Mutex<Report>,
}

/// What the library has not taken in yet.
#[derive(Default)]
pub struct Inbox {
    pub changes: Vec<Change>,
    pub settings: Option<Settings>,
    pub notes: Vec<Notebook>,
}

/// How the library stood when it was last used.
#[derive(Default)]
pub struct Report {
    pub status: SaveStatus,
    pub problems: Vec<Problem>,
    pub bests: Bests,
}

impl SharedLibrary {
    pub fn new(library: Library) -> Self {
        Self {
            library: Mutex::new(library),
            inbox: Mutex::default(),
            report: Mutex::default(),
        }
    }

    pub fn inbox(&self) -> MutexGuard<'_, Inbox> {
        locked(&self.inbox)
    }

    pub fn report(&self) -> MutexGuard<'_, Report> {
        locked(&self.report)
    }

    /// Runs a task on the library. It waits for a save in progress, so it is for menus and not for moves.
    pub fn with<T>(&self, task: impl FnOnce(&mut Library) -> T) -> T {
        let mut library = locked(&self.library);
        let Inbox {
            changes,
            settings,
            notes,
        } = std::mem::take(&mut *self.inbox());
        changes.into_iter().for_each(|change| library.apply(change));
        notes
            .iter()
            .for_each(|note| library.profile.unsaved_notes.merge(note));
        if let Some(settings) = settings {
            library.profile.settings = settings;
        }
        let result = task(&mut library);
        let mut report = self.report();
        report.status = SaveStatus::of(&library);
        report.problems.extend(library.take_problems());
        report.bests.clone_from(&library.profile.bests);
        result
    }

    /// Saves, and returns whether there is something new to tell the player.
    pub fn save(&self) -> bool {
        let before = self.report().status.clone();
        self.with(Library::save);
        let report = self.report();
        report.status != before || !report.problems.is_empty()
    }

    /// The last save of the program. It also keeps this window's game if another window has written over it
    /// unseen.
    pub fn save_before_exit(&self) -> SaveStatus {
        self.with(|library| {
            library.save();
            library.rescue_if_overwritten();
            SaveStatus::of(library)
        })
    }
}

fn locked<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
