//! Keeps the editor's board, a followed game and each drill in the notebook, so that they outlast Back and a reload.

use super::notes::Notes;
use crate::{
    game::{features::saving::Autosave, prelude::*},
    storage::{Library, Millis, Notebook, Work, WorkKind},
};

#[derive(SystemParam)]
pub struct SavedWork<'w> {
    notes: ResMut<'w, Notes>,
    autosave: ResMut<'w, Autosave>,
    clock: Res<'w, WallClock>,
}

impl SavedWork<'_> {
    /// The latest work of a kind, from this window or another.
    pub fn read(&mut self, kind: WorkKind) -> Option<Work> {
        self.notes
            .notebook
            .merge(&self.autosave.with(Library::notebook));
        self.notes.notebook.work(kind).cloned()
    }

    pub fn keep(&mut self, kind: WorkKind, work: Work) {
        self.note(|notebook, now| notebook.keeping(kind, work, now));
    }

    /// Saves the notes that `change` makes, given the notebook and the time.
    pub fn note(&mut self, change: impl FnOnce(&Notebook, Millis) -> Notebook) {
        let change = change(&self.notes.notebook, self.clock.now());
        self.notes.add(change, &mut self.autosave);
    }
}
