//! Backups that hold what a window could not save.

use super::file::Backup;
use crate::storage::{
    library::{GAME_IN_PLAY, Library},
    profile::{BESTS, NOTEBOOK, SETTINGS},
    store::{AsText, Format, ReadError, document},
};

impl Library {
    /// Everything, with what could not be saved.
    pub fn backup(&mut self) -> Backup {
        let backup = Backup::of(&*self.documents.store);
        self.add_unsaved_to(backup)
    }

    /// A backup of only what could not be saved.
    pub fn backup_of_unsaved(&mut self) -> Backup {
        self.add_unsaved_to(Backup::default())
    }

    fn add_unsaved_to(&mut self, backup: Backup) -> Backup {
        let (drafts, mut in_play) = (
            Vec::from_iter(self.drafts.unsaved().cloned()),
            self.id_in_play(),
        );
        for mut draft in drafts {
            let is_in_play = self.id_in_play() == Some(draft.id);
            if draft.save(&backup.store, self.drafts.ids.draw()).is_ok() && is_in_play {
                in_play = Some(draft.id);
            }
        }
        if let Some(id) = in_play {
            update(&backup, GAME_IN_PLAY, |_| AsText(id));
        }
        update(&backup, NOTEBOOK, |stored| {
            self.profile.notebook_over(stored)
        });
        update(&backup, BESTS, |stored| self.profile.bests_over(stored));
        update(&backup, SETTINGS, |stored| {
            self.profile.settings_over(stored)
        });
        backup
    }
}

/// A document from a newer version stays as it is.
fn update<T: Format>(backup: &Backup, key: &str, change: impl FnOnce(Option<T>) -> T) {
    if document::read::<T>(&backup.store, key).err() != Some(ReadError::NewerVersion) {
        let text = document::encode(&change(backup.document(key)));
        backup.store.files().insert(key.to_owned(), text);
    }
}
