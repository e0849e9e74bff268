//! Where saved data lives: files on the desktop, local storage in a browser.

use std::{
    collections::BTreeMap,
    io,
    sync::{Mutex, MutexGuard, PoisonError},
};

/// Text under keys such as `games/0123456789abcdef.json`.
pub trait Store: Send + Sync {
    fn get(&self, key: &str) -> Result<Option<Vec<u8>>, StoreError>;
    /// Writes all of the text or none of it, and has reached the disk when it returns.
    fn set(&self, key: &str, text: &str) -> Result<(), StoreError>;
    /// Succeeds if there was no such key.
    fn remove(&self, key: &str) -> Result<(), StoreError>;
    /// The last part of each key in a folder.
    fn names(&self, folder: &str) -> Result<Vec<String>, StoreError>;

    fn rename(&self, key: &str, new_key: &str) -> Result<(), StoreError> {
        let bytes = self.get(key)?.unwrap_or_default();
        self.set(new_key, &String::from_utf8_lossy(&bytes))?;
        self.remove(key)
    }

    /// Whether this many more bytes would fit. Only a browser's storage is small enough to ask.
    fn has_room_for(&self, _bytes: usize) -> bool {
        true
    }

    /// Removes what a write that was killed has left behind.
    fn remove_temporary_files(&self) {}

    /// Keeps other windows from writing, if this kind of store can.
    fn lock(&self) -> Option<Lock> {
        None
    }
}

/// Released when it is dropped.
pub type Lock = Box<dyn Send>;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum StoreError {
    /// A browser's storage is full or blocked.
    Refused,
    /// An error in the operating system's own words.
    System(String),
}

impl From<io::Error> for StoreError {
    fn from(error: io::Error) -> Self {
        Self::System(error.to_string())
    }
}

/// A store that is never written to disk. A backup is read and written as one of these.
#[derive(Debug, Default)]
pub struct MemoryStore(Mutex<BTreeMap<String, String>>);

impl MemoryStore {
    pub fn files(&self) -> MutexGuard<'_, BTreeMap<String, String>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Store for MemoryStore {
    fn get(&self, key: &str) -> Result<Option<Vec<u8>>, StoreError> {
        Ok(self.files().get(key).map(|text| text.clone().into_bytes()))
    }

    fn set(&self, key: &str, text: &str) -> Result<(), StoreError> {
        self.files().insert(key.into(), text.into());
        Ok(())
    }

    fn remove(&self, key: &str) -> Result<(), StoreError> {
        self.files().remove(key);
        Ok(())
    }

    fn names(&self, folder: &str) -> Result<Vec<String>, StoreError> {
        let name = |key: &String| Some(key.strip_prefix(folder)?.strip_prefix('/')?.to_owned());
        Ok(self.files().keys().filter_map(name).collect())
    }
}
