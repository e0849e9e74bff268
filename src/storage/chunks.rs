//! How a game lies in the store: a small head that each save rewrites, and full chunks of older
//! moves that stay as they are. So a save costs the same however long the game is.

use base64::{Engine, prelude::BASE64_URL_SAFE_NO_PAD as BASE64};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::{
    document::{self, Format, Migration, ReadError},
    saved_game::{GameId, SavedGame, Summary},
    store::{Store, StoreError},
};
use crate::{
    record::{Unplayed, packing},
    rules::{Board, Direction},
};

pub const CHUNK_MOVES: usize = 8192;

#[derive(Serialize, Deserialize)]
pub struct Head {
    pub summary: Summary,
    /// The checksum of each full chunk. It is also part of the chunk's key, so a new chunk never
    /// replaces one that the stored head still needs.
    pub chunks: Vec<u32>,
    /// The moves after the last full chunk.
    pub tail: String,
    pub tail_checksum: u32,
}

impl Format for Head {
    const MIGRATIONS: &[Migration] = &[to_version_2];
}

/// Version 1 called chunks pages, and knew a daily game only by its date.
fn to_version_2(mut head: Value) -> Option<Value> {
    let fields = head.as_object_mut()?;
    let chunks = fields.remove("pages")?;
    fields.insert("chunks".into(), chunks);
    let summary = fields.get_mut("summary")?.as_object_mut()?;
    if let Some(date) = summary.remove("daily").filter(|date| !date.is_null()) {
        summary.insert("daily".into(), json!({ "date": date, "attempt": "first" }));
    }
    let is_over = summary
        .get("board")?
        .as_str()?
        .parse()
        .is_ok_and(|board: Board| board.is_over());
    let has_marks = summary
        .get("marks")?
        .as_object()?
        .values()
        .any(|mark| mark == true);
    let is_typed = summary.get("setup")?.get("board").is_some();
    summary.insert(
        "ended_unassisted".into(),
        (is_over && !has_marks && !is_typed).into(),
    );
    Some(head)
}

/// Some moves as they are stored.
pub struct Chunk {
    pub text: String,
    pub checksum: u32,
}

impl Chunk {
    pub fn of(moves: &[Direction]) -> Self {
        let text = BASE64.encode(packing::pack(moves));
        Self {
            checksum: crc32fast::hash(text.as_bytes()),
            text,
        }
    }
}

fn unpack(text: &[u8], checksum: u32, count: usize) -> Result<Vec<Direction>, ReadError> {
    let bytes = BASE64
        .decode(text)
        .ok()
        .filter(|_| crc32fast::hash(text) == checksum);
    bytes
        .and_then(|bytes| packing::unpack(&bytes, count))
        .ok_or(ReadError::Damaged)
}

pub fn chunk_key(id: GameId, index: usize, checksum: u32) -> String {
    format!("moves/{id}-{index}-{checksum:08x}.txt")
}

/// The keys of all of a game's chunks, whatever its head says.
pub fn chunk_keys(store: &dyn Store, id: GameId) -> Result<Vec<String>, StoreError> {
    let prefix = id.to_string();
    let names = store
        .names("moves")?
        .into_iter()
        .filter(|name| name.starts_with(&prefix));
    Ok(names.map(|name| format!("moves/{name}")).collect())
}

pub fn game_ids(store: &dyn Store) -> Result<Vec<GameId>, StoreError> {
    let id = |name: &String| name.strip_suffix(".json")?.parse().ok();
    Ok(store.names("games")?.iter().filter_map(id).collect())
}

/// The head goes first, so a removal that is cut short leaves no game with a hole in it.
pub fn remove_game(store: &dyn Store, id: GameId) -> Result<(), StoreError> {
    store.remove(&id.key())?;
    chunk_keys(store, id)?
        .iter()
        .try_for_each(|key| store.remove(key))
}

impl Head {
    pub fn read(store: &dyn Store, id: GameId) -> Result<Self, ReadError> {
        document::read(store, &id.key())
    }

    pub fn read_line(&self, store: &dyn Store, id: GameId) -> Result<Vec<Direction>, ReadError> {
        let mut line = Vec::new();
        for (index, &checksum) in self.chunks.iter().enumerate() {
            let text = store
                .get(&chunk_key(id, index, checksum))?
                .ok_or(ReadError::Damaged)?;
            line.extend(unpack(&text, checksum, CHUNK_MOVES)?);
        }
        let rest = self
            .summary
            .length
            .checked_sub(line.len())
            .ok_or(ReadError::Damaged)?;
        line.extend(unpack(self.tail.as_bytes(), self.tail_checksum, rest)?);
        Ok(line)
    }
}

/// Plays the moves again. They must lead to the board and the score that the summary gives.
pub fn replay(summary: &Summary, line: &[Direction]) -> Result<SavedGame, ReadError> {
    let unplayed = Unplayed::new(summary.setup, line.to_vec(), summary.marks);
    let mut record = unplayed.play_all().map_err(|_| ReadError::Damaged)?;
    record.game.seek(summary.played);
    let saved = SavedGame {
        record,
        daily: summary.daily,
        started: summary.started,
        peak: summary.peak,
        unassisted_peak: summary.unassisted_peak,
        ended_unassisted: summary.ended_unassisted,
    };
    (saved.summary(summary.updated) == *summary)
        .then_some(saved)
        .ok_or(ReadError::Damaged)
}
