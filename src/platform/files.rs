//! The store as files in the data folder, and the files that players bring and take.

use std::{
    fs::{self, File},
    io::{self, ErrorKind, Read, Write},
    path::{Path, PathBuf},
    time::Duration,
};

use atomic_write_file::AtomicWriteFile;
use etcetera::{BaseStrategy, base_strategy::choose_native_strategy};

use crate::{
    record::MOST_BYTES,
    rules::notation::Excerpt,
    storage::{Lock, Store, StoreError},
    text::{Phrase, words},
};

/// A window that was suspended while it held the lock must not freeze the others for ever.
const LOCK_TRIES: u32 = 2000;
const LOCK: &str = "lock";
const LONGEST_PATH_SHOWN: usize = 200;

pub struct FileStore {
    folder: PathBuf,
}

impl FileStore {
    /// The store in a folder, or with none given, in the platform's own place for a program's data.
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

    /// The lock's file comes with the first write, so that reading leaves a stranger's folder as it is.
    fn path_to_write(&self, key: &str) -> io::Result<PathBuf> {
        let path = self.folder.join(key);
        path.parent().map_or(Ok(()), fs::create_dir_all)?;
        File::options()
            .create(true)
            .append(true)
            .open(self.folder.join(LOCK))?;
        Ok(path)
    }
}

/// Reads one byte past the limit, so that an input that is too large, or has no end, is refused.
pub fn read_limited(input: impl Read) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    input.take(MOST_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}

pub fn unreadable(path: &Path, error: &io::Error) -> Phrase {
    let path = Excerpt::up_to(LONGEST_PATH_SHOWN, &path.to_string_lossy());
    words::FileUnreadable {
        path,
        error: Phrase::verbatim(error),
    }
    .into()
}

/// A failure leaves the file as it was.
pub fn write_whole(path: &Path, text: &str) -> io::Result<()> {
    let mut file = AtomicWriteFile::open(path)?;
    file.write_all(text.as_bytes())?;
    file.commit()
}

/// A path for a new file, with a number before the extension if the name is taken. It makes the folder.
pub fn unused_path(folder: &Path, name: &str) -> io::Result<PathBuf> {
    fs::create_dir_all(folder)?;
    let copies = (2..).map(|copy| folder.join(name.replacen('.', &format!("-{copy}."), 1)));
    let mut paths = [folder.join(name)].into_iter().chain(copies);
    Ok(paths.find(|path| !path.exists()).expect("an endless list"))
}

/// `AtomicWriteFile` puts a dot before a file's name, and a dot and six letters after it.
fn is_temporary(name: &str) -> bool {
    let parts = name
        .strip_prefix('.')
        .and_then(|name| name.rsplit_once('.'));
    parts.is_some_and(|(name, letters)| {
        letters.len() == 6 && (name.ends_with(".json") || name.ends_with(".txt"))
    })
}

fn unless_missing<T>(result: io::Result<T>) -> io::Result<Option<T>> {
    match result {
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
        other => other.map(Some),
    }
}

impl Store for FileStore {
    fn get(&self, key: &str) -> Result<Option<Vec<u8>>, StoreError> {
        Ok(unless_missing(fs::read(self.folder.join(key)))?)
    }

    fn set(&self, key: &str, text: &str) -> Result<(), StoreError> {
        Ok(write_whole(&self.path_to_write(key)?, text)?)
    }

    fn remove(&self, key: &str) -> Result<(), StoreError> {
        Ok(unless_missing(fs::remove_file(self.folder.join(key))).map(drop)?)
    }

    fn rename(&self, key: &str, new_key: &str) -> Result<(), StoreError> {
        Ok(fs::rename(
            self.folder.join(key),
            self.path_to_write(new_key)?,
        )?)
    }

    fn names(&self, folder: &str) -> Result<Vec<String>, StoreError> {
        let entries = unless_missing(fs::read_dir(self.folder.join(folder)))?;
        (entries.into_iter().flatten())
            .map(|entry| Ok(entry?.file_name().to_string_lossy().into_owned()))
            .collect()
    }

    fn remove_temporary_files(&self) {
        // Without the lock, such a file could be another window's write.
        let Some(_lock) = self.lock() else {
            return;
        };
        for folder in ["", "games", "moves"] {
            let names = self.names(folder).unwrap_or_default();
            for name in names.iter().filter(|name| is_temporary(name)) {
                let _ = fs::remove_file(self.folder.join(folder).join(name));
            }
        }
    }

    /// A folder that is unwritten or read-only has no writer to keep out.
    fn lock(&self) -> Option<Lock> {
        let file = (File::options()
            .read(true)
            .write(true)
            .open(self.folder.join(LOCK)))
        .ok()?;
        for _ in 0..LOCK_TRIES {
            match file.try_lock() {
                Err(fs::TryLockError::WouldBlock) => std::thread::sleep(Duration::from_millis(1)),
                locked => return locked.ok().map(|()| Box::new(file) as Lock),
            }
        }
        None
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        platform::system::open_library,
        rules::samples::*,
        storage::{Library, tests::support::*},
    };

    fn on_disk(folder: &Path) -> Library {
        open_library(FileStore::new(Some(folder.into())))
    }

    #[test]
    fn a_folder_that_cannot_be_written_is_an_error_and_no_panic() {
        let file = tempfile::NamedTempFile::new().unwrap();
        let mut library = on_disk(&file.path().join("beneath-a-file"));
        assert!(library.resume_last().is_none());
        save(&mut library, &random_game(seeded(4, 1), 5), None);
        assert!(library.save_error.is_some());
    }

    #[test]
    fn two_windows_saving_at_once_lose_no_move_and_no_best_score() {
        let (folder, start) = (tempfile::tempdir().unwrap(), long_game(20));
        save(&mut on_disk(folder.path()), &start, None);
        let mut windows = [1, 2].map(|seed| (seed, on_disk(folder.path())));
        windows
            .iter_mut()
            .for_each(|(_, library)| assert_eq!(resumed(library), start));
        let play = |(seed, mut library): (u64, Library)| {
            for moves in 1..=40 {
                save(
                    &mut library,
                    &diverged(&start, 20, moves, seed),
                    Some(19 + moves),
                );
            }
            diverged(&start, 20, 40, seed)
        };
        let ends = std::thread::scope(|scope| {
            windows
                .map(|window| scope.spawn(|| play(window)))
                .map(|thread| thread.join().unwrap())
        });
        let mut library = on_disk(folder.path());
        let best = library.profile.bests.peak(start.setup().rules, false).score;
        assert_eq!(best, ends[0].score().max(ends[1].score()));
        let found = every_game(&mut library);
        assert!(found.len() == 2 && ends.iter().all(|end| found.contains(end)));
    }
}
