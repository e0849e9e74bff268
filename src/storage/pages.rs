//! How a game lies in the store: a small head that each save rewrites, and full pages of older
//! moves that stay as they are. So a save costs the same however long the game is.

use base64::{Engine, prelude::BASE64_URL_SAFE_NO_PAD as BASE64};
use serde::{Deserialize, Serialize};

use super::{Fault, GameId, SavedGame, Store, Summary, document};
use crate::{
    record::{Record, packing},
    rules::Direction,
};

pub const PAGE_MOVES: usize = 8192;

#[derive(Serialize, Deserialize)]
pub struct Head {
    pub summary: Summary,
    /// The checksum of each full page. It is also part of the page's key, so a new page never
    /// replaces one that the stored head still needs.
    pub pages: Vec<u32>,
    /// The moves after the last full page.
    pub tail: String,
    pub tail_checksum: u32,
}

pub fn page_key(id: GameId, index: usize, checksum: u32) -> String {
    format!("moves/{id}-{index}-{checksum:08x}.txt")
}

/// The text of some moves, and its checksum.
pub fn encode(moves: &[Direction]) -> (String, u32) {
    let text = BASE64.encode(packing::pack(moves));
    let checksum = crc32fast::hash(text.as_bytes());
    (text, checksum)
}

fn decode(text: &[u8], checksum: u32, count: usize) -> Result<Vec<Direction>, Fault> {
    let bytes = BASE64
        .decode(text)
        .ok()
        .filter(|_| crc32fast::hash(text) == checksum);
    bytes
        .and_then(|bytes| packing::unpack(&bytes, count))
        .ok_or(Fault::Damaged)
}

/// The keys of all of a game's pages, whatever its head says.
pub fn page_keys(store: &dyn Store, id: GameId) -> std::io::Result<Vec<String>> {
    let prefix = id.to_string();
    let names = store
        .names("moves")?
        .into_iter()
        .filter(|name| name.starts_with(&prefix));
    Ok(names.map(|name| format!("moves/{name}")).collect())
}

impl Head {
    pub fn read(store: &dyn Store, id: GameId) -> Result<(Self, Vec<u8>), Fault> {
        let bytes = store.get(&id.key())?.ok_or(Fault::Missing)?;
        Ok((document::decode(&bytes)?, bytes))
    }

    pub fn read_line(&self, store: &dyn Store, id: GameId) -> Result<Vec<Direction>, Fault> {
        let mut line = Vec::new();
        for (index, &checksum) in self.pages.iter().enumerate() {
            let text = store
                .get(&page_key(id, index, checksum))?
                .ok_or(Fault::Damaged)?;
            line.extend(decode(&text, checksum, PAGE_MOVES)?);
        }
        let rest = self
            .summary
            .length
            .checked_sub(line.len())
            .ok_or(Fault::Damaged)?;
        line.extend(decode(self.tail.as_bytes(), self.tail_checksum, rest)?);
        Ok(line)
    }
}

/// Plays the moves again. They must lead to the board and the score that the summary gives.
pub fn restore(summary: &Summary, line: &[Direction]) -> Result<SavedGame, Fault> {
    let mut record =
        Record::replay(summary.setup, line, summary.marks).map_err(|_| Fault::Damaged)?;
    record.daily = summary.daily.map(|date| date.0);
    record.game.seek(summary.played);
    let saved = SavedGame {
        record,
        started: summary.started,
        peak: summary.peak,
        unassisted_peak: summary.unassisted_peak,
    };
    (saved.summary(summary.updated) == *summary)
        .then_some(saved)
        .ok_or(Fault::Damaged)
}
