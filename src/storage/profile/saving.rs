//! One window's copy of the settings, the bests and the notebook. Saving merges it into what is
//! stored, since another window may have written meanwhile.

use super::{bests::Bests, notebook::Notebook, settings::Settings};
use crate::storage::store::{Documents, StoreError};

pub const SETTINGS: &str = "settings.json";
pub const NOTEBOOK: &str = "notebook.json";
pub const BESTS: &str = "bests.json";

pub struct Profile {
    pub bests: Bests,
    pub settings: Settings,
    /// The settings as they were at the last save. Only what has changed since is written.
    saved_settings: Settings,
    /// What the stored notebook lacks. The rest is read only when it is needed.
    pub unsaved_notes: Notebook,
}

impl Profile {
    pub fn read(documents: &mut Documents) -> Self {
        let settings: Settings = documents.read_or_default(SETTINGS);
        Self {
            bests: documents.read_or_default(BESTS),
            saved_settings: settings.clone(),
            settings,
            unsaved_notes: Notebook::default(),
        }
    }

    pub fn notebook(&self, documents: &mut Documents) -> Notebook {
        self.notebook_over(documents.read(NOTEBOOK).ok().flatten())
    }

    /// Each of these three gives what a stored document becomes with this window's changes.
    pub fn settings_over(&self, stored: Option<Settings>) -> Settings {
        let before = &self.saved_settings;
        (stored.unwrap_or_else(|| before.clone())).with_changes(before, &self.settings)
    }

    pub fn bests_over(&self, stored: Option<Bests>) -> Bests {
        let mut merged = stored.unwrap_or_default();
        merged.merge(&self.bests);
        merged
    }

    pub fn notebook_over(&self, stored: Option<Notebook>) -> Notebook {
        stored.unwrap_or_default().with(&self.unsaved_notes)
    }

    /// One failure does not keep the rest from being tried.
    pub fn save(&mut self, documents: &mut Documents) -> Result<(), StoreError> {
        let outcomes = [
            self.save_settings(documents),
            self.save_bests(documents),
            self.save_notes(documents),
        ];
        outcomes.into_iter().collect()
    }

    fn save_settings(&mut self, documents: &mut Documents) -> Result<(), StoreError> {
        if self.saved_settings != self.settings {
            documents.update(SETTINGS, |stored| self.settings_over(stored))?;
            self.saved_settings = self.settings.clone();
        }
        Ok(())
    }

    fn save_bests(&mut self, documents: &mut Documents) -> Result<(), StoreError> {
        self.bests = documents.update(BESTS, |stored| self.bests_over(stored))?;
        Ok(())
    }

    fn save_notes(&mut self, documents: &mut Documents) -> Result<(), StoreError> {
        if self.unsaved_notes != Notebook::default() {
            documents.update(NOTEBOOK, |stored| self.notebook_over(stored))?;
            self.unsaved_notes = Notebook::default();
        }
        Ok(())
    }
}
