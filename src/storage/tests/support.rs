//! A store that windows can share and that can fill up, with a clock that tests can set.

use std::{
    collections::BTreeMap,
    sync::{
        Arc, Mutex, MutexGuard,
        atomic::{AtomicI64, AtomicUsize, Ordering::Relaxed},
    },
};

use chrono::{DateTime, NaiveDateTime, TimeDelta};

use crate::{
    rules::{Game, samples::*},
    storage::{Change, Clock, Library, MemoryStore, Millis, SavedGame, Store, StoreError},
};

/// Noon on 9 March 2027.
const START: Millis = 1_804_593_600_000;

#[derive(Clone, Default)]
pub struct TestStore(Arc<Device>);

#[derive(Default)]
struct Device {
    files: MemoryStore,
    /// Writes fail once this reaches zero. Removals never do, as on a full disk.
    writes_left: Mutex<Option<usize>>,
    /// As in a browser.
    capacity: Mutex<Option<usize>>,
    bytes_written: AtomicUsize,
    elapsed: AtomicI64,
}

/// Each reading is a millisecond after the last.
impl Clock for Device {
    fn now(&self) -> Millis {
        START + self.elapsed.fetch_add(1, Relaxed)
    }

    fn local(&self, moment: Millis) -> NaiveDateTime {
        DateTime::from_timestamp_millis(moment)
            .unwrap_or_default()
            .naive_utc()
    }
}

impl TestStore {
    pub fn library(&self) -> Library {
        Library::new(self.clone(), self.0.clone(), self.entropy())
    }

    /// Another number each time.
    pub fn entropy(&self) -> u64 {
        self.0.now() as u64
    }

    pub fn files(&self) -> MutexGuard<'_, BTreeMap<String, String>> {
        self.0.files.files()
    }

    pub fn bytes_written(&self) -> usize {
        self.0.bytes_written.load(Relaxed)
    }

    pub fn fail_after(&self, writes: usize) {
        *self.0.writes_left.lock().unwrap() = Some(writes);
    }

    pub fn limit_to(&self, bytes: usize) {
        *self.0.capacity.lock().unwrap() = Some(bytes);
    }

    pub fn fill(&self) {
        self.fail_after(0);
    }

    pub fn free(&self) {
        *self.0.writes_left.lock().unwrap() = None;
    }

    pub fn let_pass(&self, time: TimeDelta) {
        self.0.elapsed.fetch_add(time.num_milliseconds(), Relaxed);
    }
}

impl Store for TestStore {
    fn get(&self, key: &str) -> Result<Option<Vec<u8>>, StoreError> {
        self.0.files.get(key)
    }

    fn set(&self, key: &str, text: &str) -> Result<(), StoreError> {
        if let Some(left) = &mut *self.0.writes_left.lock().unwrap() {
            *left = left.checked_sub(1).ok_or(StoreError::Refused)?;
        }
        self.0.bytes_written.fetch_add(text.len(), Relaxed);
        self.0.files.set(key, text)
    }

    fn has_room_for(&self, bytes: usize) -> bool {
        let used: usize = self.files().values().map(String::len).sum();
        (self.0.capacity.lock().unwrap()).is_none_or(|capacity| used + bytes <= capacity)
    }

    fn remove(&self, key: &str) -> Result<(), StoreError> {
        self.0.files.remove(key)
    }

    fn names(&self, folder: &str) -> Result<Vec<String>, StoreError> {
        self.0.files.names(folder)
    }
}

/// Hands the library a game as the window does. With `kept`, it is the game in play, of which the
/// library already has that many moves.
pub fn save(library: &mut Library, game: &Game, kept: Option<usize>) {
    let now = library.clock().now();
    let in_play = library.drafts.in_play.as_ref().filter(|_| kept.is_some());
    let saved = SavedGame::new(
        game.clone().into(),
        in_play.map_or(now, |draft| draft.summary.started),
    );
    library.apply(match kept {
        None => Change::new_game(&saved, now),
        Some(kept) => Change {
            is_new_game: false,
            summary: saved.summary(now),
            kept,
            added: game.line()[kept..].to_vec(),
            imported: crate::storage::Imported::of(&game.clone().into()),
        },
    });
    library.save();
}

pub fn resumed(library: &mut Library) -> Game {
    library.resume_last().unwrap().record.game
}

/// The latest first.
pub fn every_game(library: &mut Library) -> Vec<Game> {
    let games = library.list().into_iter();
    games
        .map(|game| library.load(game.id).unwrap().record.game)
        .collect()
}

/// Goes back to a move, and plays another way from there.
pub fn diverged(game: &Game, from: usize, moves: usize, seed: u64) -> Game {
    let (mut game, mut random) = (game.clone(), random(seed));
    game.seek(from);
    game.forget_undone();
    while game.moves().len() < from + moves {
        game.play(any_direction(&mut random));
    }
    game
}
