//! The store as files in the data folder.

use std::{
    fs::{self, File},
    io::{self, ErrorKind, Write},
    path::{Path, PathBuf},
    time::Duration,
};

use atomic_write_file::AtomicWriteFile;
use etcetera::{BaseStrategy, base_strategy::choose_native_strategy};

use crate::storage::Store;

/// A window that was suspended while it held the lock must not freeze the others for ever.
const LOCK_TRIES: u32 = 2000;

pub struct FileStore {
    folder: PathBuf,
}

impl FileStore {
    /// With no folder given, the platform's own place for a program's data.
    pub fn new(folder: Option<PathBuf>) -> Self {
        let platform_folder = || {
            let base = choose_native_strategy().map(|folders| folders.data_dir());
            base.unwrap_or_default().join(env!("CARGO_PKG_NAME"))
        };
        let folder = folder.unwrap_or_else(platform_folder);
        Self { folder }
    }

    pub fn folder(&self) -> &Path {
        &self.folder
    }

    fn path_to_write(&self, key: &str) -> io::Result<PathBuf> {
        let path = self.folder.join(key);
        path.parent().map_or(Ok(()), fs::create_dir_all)?;
        Ok(path)
    }
}

fn unless_missing<T>(result: io::Result<T>) -> io::Result<Option<T>> {
    match result {
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
        other => other.map(Some),
    }
}

impl Store for FileStore {
    fn get(&self, key: &str) -> io::Result<Option<Vec<u8>>> {
        unless_missing(fs::read(self.folder.join(key)))
    }

    fn set(&self, key: &str, text: &str) -> io::Result<()> {
        let mut file = AtomicWriteFile::open(self.path_to_write(key)?)?;
        file.write_all(text.as_bytes())?;
        file.commit()
    }

    fn remove(&self, key: &str) -> io::Result<()> {
        unless_missing(fs::remove_file(self.folder.join(key))).map(drop)
    }

    fn rename(&self, key: &str, new_key: &str) -> io::Result<()> {
        fs::rename(self.folder.join(key), self.path_to_write(new_key)?)
    }

    fn names(&self, folder: &str) -> io::Result<Vec<String>> {
        let entries = unless_missing(fs::read_dir(self.folder.join(folder)))?;
        (entries.into_iter().flatten())
            .map(|entry| Ok(entry?.file_name().to_string_lossy().into_owned()))
            .collect()
    }

    /// A folder that is missing or read-only has no writer to keep out.
    fn lock(&self) -> Option<File> {
        let file = File::create(self.folder.join("lock")).ok()?;
        for _ in 0..LOCK_TRIES {
            match file.try_lock() {
                Err(fs::TryLockError::WouldBlock) => std::thread::sleep(Duration::from_millis(1)),
                locked => return locked.ok().map(|()| file),
            }
        }
        None
    }
}
