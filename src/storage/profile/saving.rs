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
    /// What they were at the last save. Only the difference is written.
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
        (documents.read_or_default::<Notebook>(NOTEBOOK)).with(&self.unsaved_notes)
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
        let (before, after) = (&self.saved_settings, &self.settings);
        if before != after {
            documents.update(SETTINGS, |stored: Option<Settings>| {
                stored
                    .unwrap_or_else(|| before.clone())
                    .with_changes(before, after)
            })?;
            self.saved_settings = self.settings.clone();
        }
        Ok(())
    }

    fn save_bests(&mut self, documents: &mut Documents) -> Result<(), StoreError> {
        self.bests = documents.update(BESTS, |stored: Option<Bests>| {
            let mut merged = stored.unwrap_or_default();
            merged.merge(&self.bests);
            merged
        })?;
        Ok(())
    }

    fn save_notes(&mut self, documents: &mut Documents) -> Result<(), StoreError> {
        if self.unsaved_notes != Notebook::default() {
            documents.update(NOTEBOOK, |stored: Option<Notebook>| {
                stored.unwrap_or_default().with(&self.unsaved_notes)
            })?;
            self.unsaved_notes = Notebook::default();
        }
        Ok(())
    }
}
