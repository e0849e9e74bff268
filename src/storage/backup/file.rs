//! All of a player's data as one file: a copy of the store's documents, under one checksum.
//!
//! The documents keep their own versions, so an old backup opens through the usual migrations.

use std::{collections::BTreeMap, fmt};

use serde::{Deserialize, Deserializer, Serialize, de};

use crate::{
    record::{ImportedText, MOST_BYTES, RecordError, find_json, first_value},
    storage::{
        games::{Draft, GameId, chunks::game_ids},
        library::GAME_IN_PLAY,
        profile::{BESTS, Bests, NOTEBOOK, Notebook, SETTINGS, Settings},
        store::{AsText, Format, MemoryStore, ReadError, Store, StoreError, document},
    },
};

const FORMAT: &str = "twenty48-backup";
const VERSION: u64 = 1;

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
    TooManyFiles,
    CutOff,
    Damaged,
    NewerVersion,
}

impl Backup {
    /// Copies the documents as they are, and changes nothing in the store.
    pub fn of(store: &dyn Store) -> Self {
        let _lock = store.lock();
        let (files, mut read_error) = (MemoryStore::default(), None);
        let mut keys = Vec::from([BESTS, SETTINGS, NOTEBOOK, GAME_IN_PLAY].map(String::from));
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

    /// As much of a document as can be read.
    pub(super) fn document<T: Format>(&self, key: &str) -> Option<T> {
        let bytes = self.store.get(key).ok()??;
        document::decode(&bytes)
            .ok()
            .or_else(|| document::salvage(&bytes))
    }

    pub(super) fn id_in_play(&self) -> Option<GameId> {
        self.document(GAME_IN_PLAY).map(|AsText(id)| id)
    }

    /// The key of each document that is no game, and whether it can be read.
    pub(super) fn profile_documents(&self) -> [(&'static str, Result<(), ReadError>); 3] {
        [
            (BESTS, document::read::<Bests>(&self.store, BESTS).map(drop)),
            (
                SETTINGS,
                document::read::<Settings>(&self.store, SETTINGS).map(drop),
            ),
            (
                NOTEBOOK,
                document::read::<Notebook>(&self.store, NOTEBOOK).map(drop),
            ),
        ]
    }

    /// Another program's files can have the same names as ours.
    pub fn is_empty(&self) -> bool {
        game_ids(&self.store).is_ok_and(|ids| ids.is_empty())
            && self
                .profile_documents()
                .iter()
                .all(|(_, read)| read.is_err())
    }

    /// The keys of the documents that could not be restored, as far as their checksums tell.
    pub fn damaged(&self) -> Vec<String> {
        self.damaged_by(|_| Ok(()))
    }

    /// Finds damaged documents, and also plays each game through, which takes about a second for a million
    /// moves.
    pub fn damaged_in_replay(&self) -> Vec<String> {
        self.damaged_by(|game| game.replay().map(drop))
    }

    fn damaged_by(&self, check: fn(Draft) -> Result<(), ReadError>) -> Vec<String> {
        let games = game_ids(&self.store).unwrap_or_default().into_iter();
        (games.map(|id| (id.key(), Draft::read(&self.store, id).and_then(check))))
            .chain(
                self.profile_documents()
                    .map(|(key, read)| (key.to_owned(), read)),
            )
            .filter_map(|(key, read)| (read == Err(ReadError::Damaged)).then_some(key))
            .collect()
    }

    /// An error rather than a file that could not be restored.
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
        match files.len() > MOST_FILES {
            true => Err(BackupError::TooManyFiles),
            false if json.len() > MOST_BYTES => Err(BackupError::TooLarge),
            false => Ok(json),
        }
    }

    #[cfg(any(test, target_arch = "wasm32", feature = "internals"))]
    pub fn read(bytes: &[u8]) -> Result<Self, BackupError> {
        Self::find(&ImportedText::new(bytes).map_err(|error| match error {
            RecordError::TooLarge => BackupError::TooLarge,
            _ => BackupError::Damaged,
        })?)
    }

    pub fn find(imported: &ImportedText) -> Result<Self, BackupError> {
        #[derive(Deserialize)]
        struct File {
            checksum: u32,
            files: Files,
        }
        let file: File = find_json(&imported.text, FORMAT, VERSION)
            .and_then(|(json, _)| first_value(json))
            .map_err(|error| match error {
                RecordError::NotARecord => BackupError::NotABackup,
                RecordError::JsonCutOff => BackupError::CutOff,
                RecordError::NewerVersion => BackupError::NewerVersion,
                _ => BackupError::Damaged,
            })?;
        if file.files.0.len() > MOST_FILES {
            return Err(BackupError::TooManyFiles);
        }
        if checksum(&file.files.0) != file.checksum {
            return Err(BackupError::Damaged);
        }
        let backup = Self::default();
        *backup.store.files() = file.files.0;
        Ok(backup)
    }
}

/// The checksum of a backup's content and not of its file's bytes, so that new line ends or encodings do no
/// harm.
fn checksum(files: &BTreeMap<String, String>) -> u32 {
    let mut hasher = crc32fast::Hasher::new();
    for part in files.iter().flat_map(|(key, text)| [key, "\n", text, "\n"]) {
        hasher.update(part.as_bytes());
    }
    hasher.finalize()
}

/// Keeps only one file past the limit, since each costs far more memory than text.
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
            if self.0.len() <= MOST_FILES {
                self.0.insert(key, text);
            }
        }
        Ok(self)
    }
}
