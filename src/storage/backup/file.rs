//! All of a player's data as one file: a copy of the store's documents, under one checksum.
//!
//! The documents keep their own versions, so an old backup opens through the usual migrations.

use std::{collections::BTreeMap, fmt};

use serde::{Deserialize, Deserializer, Serialize, de};

use crate::{
    record::{RecordError, decode_text, find_json, first_value},
    storage::{
        profile::{BESTS, NOTEBOOK, Notebook, SETTINGS},
        store::{MemoryStore, ReadError, Store, StoreError, document},
    },
};

const FORMAT: &str = "twenty48-backup";
const VERSION: u64 = 1;
pub const MOST_BACKUP_BYTES: usize = 64 << 20;
const MOST_FILES: usize = 200_000;

#[derive(Debug, Default)]
pub struct Backup {
    pub(super) store: MemoryStore,
    /// Why something is missing from it, if anything is.
    pub read_error: Option<StoreError>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BackupError {
    NotABackup,
    TooLarge,
    CutOff,
    Damaged,
    NewerVersion,
}

impl Backup {
    /// Copies the documents as they are, and changes nothing in the store.
    pub fn of(store: &dyn Store) -> Self {
        let _lock = store.lock();
        let (files, mut read_error) = (MemoryStore::default(), None);
        let mut keys = Vec::from([BESTS, SETTINGS, NOTEBOOK].map(String::from));
        for (folder, ending) in [("games", ".json"), ("moves", ".txt")] {
            let names = store
                .names(folder)
                .map_err(|error| read_error = Some(error));
            let names = names
                .into_iter()
                .flatten()
                .filter(|name| name.ends_with(ending));
            keys.extend(names.map(|name| format!("{folder}/{name}")));
        }
        for key in keys {
            if let Ok(Some(bytes)) = store.get(&key).map_err(|error| read_error = Some(error)) {
                files
                    .files()
                    .insert(key, String::from_utf8_lossy(&bytes).into_owned());
            }
        }
        // A browser that refuses to be read has blocked its storage, which then holds nothing.
        Self {
            store: files,
            read_error: read_error.filter(|error| *error != StoreError::Refused),
        }
    }

    pub(super) fn notebook(&self) -> Result<Notebook, ReadError> {
        document::read(&self.store, NOTEBOOK)
    }

    pub fn is_empty(&self) -> bool {
        self.store.files().is_empty()
    }

    /// `TooLarge` rather than a file that could not be restored.
    pub fn to_json(&self) -> Result<String, BackupError> {
        #[derive(Serialize)]
        struct File<'a> {
            format: &'a str,
            version: u64,
            checksum: u32,
            files: &'a BTreeMap<String, String>,
        }
        let files = &*self.store.files();
        let file = File {
            format: FORMAT,
            version: VERSION,
            checksum: checksum(files),
            files,
        };
        let json =
            serde_json::to_string_pretty(&file).expect("plain fields always serialise") + "\n";
        (json.len() <= MOST_BACKUP_BYTES && files.len() <= MOST_FILES)
            .then_some(json)
            .ok_or(BackupError::TooLarge)
    }

    pub fn read(bytes: &[u8]) -> Result<Self, BackupError> {
        #[derive(Deserialize)]
        struct File {
            checksum: u32,
            files: Files,
        }
        if bytes.len() > MOST_BACKUP_BYTES {
            let start = decode_text(&bytes[..4096]);
            return Err(if start.contains(FORMAT) {
                BackupError::TooLarge
            } else {
                BackupError::NotABackup
            });
        }
        let file: File = find_json(&decode_text(bytes), FORMAT, VERSION)
            .and_then(|(json, _)| first_value(json))
            .map_err(|error| match error {
                RecordError::NotARecord => BackupError::NotABackup,
                RecordError::JsonCutOff => BackupError::CutOff,
                RecordError::NewerVersion => BackupError::NewerVersion,
                _ => BackupError::Damaged,
            })?;
        if checksum(&file.files.0) != file.checksum {
            return Err(BackupError::Damaged);
        }
        let backup = Self::default();
        *backup.store.files() = file.files.0;
        Ok(backup)
    }
}

/// Of the content and not of the file's bytes, so that new line ends or encodings do no harm.
fn checksum(files: &BTreeMap<String, String>) -> u32 {
    let mut hasher = crc32fast::Hasher::new();
    for part in files.iter().flat_map(|(key, text)| [key, "\n", text, "\n"]) {
        hasher.update(part.as_bytes());
    }
    hasher.finalize()
}

/// Refuses too many files as it reads them, since each costs far more memory than text.
struct Files(BTreeMap<String, String>);

impl<'de> Deserialize<'de> for Files {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        from.deserialize_map(Self(BTreeMap::new()))
    }
}

impl<'de> de::Visitor<'de> for Files {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a text for each key")
    }

    fn visit_map<A: de::MapAccess<'de>>(mut self, mut map: A) -> Result<Self, A::Error> {
        while let Some((key, text)) = map.next_entry()? {
            self.0.insert(key, text);
            if self.0.len() > MOST_FILES {
                return Err(de::Error::custom("too many files"));
            }
        }
        Ok(self)
    }
}
