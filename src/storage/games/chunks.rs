//! How a game lies in the store: a small head that each save rewrites, and full chunks of older
//! moves that stay as they are. So a save costs the same however long the game is.

use base64::{Engine, prelude::BASE64_URL_SAFE_NO_PAD as BASE64};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::saved_game::{GameId, Summary};
use crate::{
    record::{MoveTimes, Record, packing},
    rules::{Board, Direction, Size, spawn::GivenTiles},
    storage::store::{Format, Migration, ReadError, Store, StoreError, document},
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
    /// The checksum of the given tiles, if there are any.
    pub tiles: Option<u32>,
    /// The same for the move times.
    pub times: Option<u32>,
}

/// What came with another program's game. It never changes, so each part is written once.
#[derive(Clone, Default)]
pub struct Imported {
    pub tiles: GivenTiles,
    pub times: MoveTimes,
}

impl Imported {
    pub fn of(record: &Record) -> Self {
        Self {
            tiles: record.game.given_tiles().clone(),
            times: record.times.clone(),
        }
    }

    /// The tiles and the times, each with the name that it has in a key.
    pub fn parts(&self) -> [(&str, &[u8]); 2] {
        [("tiles", &self.tiles), ("times", &self.times.0)]
    }
}

/// No release wrote version 2. Version 4 added `times`, and boards that are not square.
impl Format for Head {
    const MIGRATIONS: &[Migration] = &[from_version_1, Some, Some];
}

/// Version 1 called chunks pages, and knew a daily game only by its date. Every size was won at 2048, and a
/// game that was keeps its win.
fn from_version_1(mut head: Value) -> Option<Value> {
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
    let summary = &mut head["summary"];
    let side = summary["setup"]["size"].as_u64()?.try_into().ok()?;
    let goal = Size::new(side, side)?.goal();
    let had_won = summary["peak"]["tile"].as_u64()? >= 2048;
    summary["goal"] = if had_won { goal.min(2048) } else { goal }.into();
    Some(head)
}

/// Some moves or given tiles as they are stored.
pub struct Chunk {
    pub text: String,
    pub checksum: u32,
}

impl Chunk {
    pub fn of(moves: &[Direction]) -> Self {
        Self::of_bytes(&packing::pack(moves))
    }

    pub fn of_bytes(bytes: &[u8]) -> Self {
        let text = BASE64.encode(bytes);
        Self {
            checksum: crc32fast::hash(text.as_bytes()),
            text,
        }
    }
}

fn decode(text: &[u8], checksum: u32) -> Result<Vec<u8>, ReadError> {
    let bytes = BASE64.decode(text).ok();
    (bytes.filter(|_| crc32fast::hash(text) == checksum)).ok_or(ReadError::Damaged)
}

fn unpack(text: &[u8], checksum: u32, count: usize) -> Result<Vec<Direction>, ReadError> {
    packing::unpack(&decode(text, checksum)?, count).ok_or(ReadError::Damaged)
}

pub fn imported_key(id: GameId, part: &str, checksum: u32) -> String {
    format!("moves/{id}-{part}-{checksum:08x}.txt")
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

    pub fn read_imported(&self, store: &dyn Store, id: GameId) -> Result<Imported, ReadError> {
        let read = |part: &str, checksum: Option<u32>| {
            checksum.map_or(Ok(Vec::new()), |checksum| {
                let text = store.get(&imported_key(id, part, checksum))?;
                decode(&text.ok_or(ReadError::Damaged)?, checksum)
            })
        };
        Ok(Imported {
            tiles: read("tiles", self.tiles)?.into(),
            times: MoveTimes(read("times", self.times)?.into()),
        })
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
