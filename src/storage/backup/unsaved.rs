//! Backups that hold what a window could not save.

use super::file::Backup;
use crate::storage::{
    games::{Draft, SavedGame, chunks::game_ids},
    library::{GAME_IN_PLAY, Library},
    profile::{BESTS, NOTEBOOK, Notebook, SETTINGS},
    store::{AsText, ReadError, document},
};

impl Library {
    /// Everything, with what could not be saved.
    pub fn backup(&mut self) -> Backup {
        let backup = Backup::of(&*self.documents.store);
        self.add_unsaved_to(backup)
    }

    /// Only what could not be saved, for [`Self::take_over`] after a restart.
    pub fn backup_of_unsaved(&mut self) -> Backup {
        self.add_unsaved_to(Backup::default())
    }

    fn add_unsaved_to(&mut self, backup: Backup) -> Backup {
        let put = |key: &str, text: String| backup.store.files().insert(key.to_owned(), text);
        let drafts: Vec<Draft> = self.drafts.unsaved().cloned().collect();
        for mut draft in drafts {
            let is_in_play = self.id_in_play() == Some(draft.id);
            if draft.save(&backup.store, self.drafts.ids.draw()).is_ok() && is_in_play {
                put(GAME_IN_PLAY, document::encode(&AsText(draft.id)));
            }
        }
        if self.profile.unsaved_notes != Notebook::default() {
            let notebook = backup
                .notebook()
                .unwrap_or_default()
                .with(&self.profile.unsaved_notes);
            put(NOTEBOOK, document::encode(&notebook));
        }
        put(BESTS, document::encode(&self.profile.bests));
        put(SETTINGS, document::encode(&self.profile.settings));
        backup
    }

    /// Holds another run's unsaved games in memory, and resumes the one that it had in play.
    pub fn take_over(&mut self, unsaved: &Backup) -> Result<SavedGame, ReadError> {
        for id in game_ids(&unsaved.store)? {
            let draft = Draft::read(&unsaved.store, id)?;
            self.drafts
                .left
                .push(Draft::new(id, draft.summary, draft.line, draft.tiles));
        }
        self.profile
            .bests
            .merge(&document::read(&unsaved.store, BESTS)?);
        self.profile.unsaved_notes = unsaved.notebook().unwrap_or_default();
        self.profile.settings = document::read(&unsaved.store, SETTINGS)?;
        let AsText(id) = document::read(&unsaved.store, GAME_IN_PLAY)?;
        self.resume(id).ok_or(ReadError::Missing)
    }
}
