//! A game that this window is writing, and how it keeps out of another window's way.

use super::{
    chunks::{self, CHUNK_MOVES, Chunk, Head, Imported, chunk_key, imported_key},
    saved_game::{GameId, SavedGame, Summary},
};
use crate::{
    record::{Record, Unplayed},
    rules::{Direction, Game},
    storage::store::{Millis, ReadError, Store, StoreError, document},
};

/// What has happened to the game in play since the last change was sent.
pub struct Change {
    /// This is another game than before.
    pub is_new_game: bool,
    pub summary: Summary,
    /// How many of the moves sent before still stand.
    pub kept: usize,
    pub added: Vec<Direction>,
    pub imported: Imported,
}

impl Change {
    /// A whole game at once.
    pub fn new_game(saved: &SavedGame, updated: Millis) -> Self {
        Self {
            is_new_game: true,
            summary: saved.summary(updated),
            kept: 0,
            added: saved.record.game.line().to_vec(),
            imported: Imported::of(&saved.record),
        }
    }
}

#[derive(Clone)]
pub struct Draft {
    pub id: GameId,
    pub summary: Summary,
    pub line: Vec<Direction>,
    pub imported: Imported,
    pub is_saved: bool,
    /// The head as this window last read or wrote it.
    stored_head: Option<Vec<u8>>,
    stored_chunks: Vec<u32>,
    stored_imported: [Option<u32>; 2],
    /// How many of those chunks still match `line`.
    good_chunks: usize,
}

/// What has become of a saved draft's moves in the store.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StoredState {
    /// They are there, even if another window has played on from them.
    Kept,
    /// Another window has undone some of them, and its next move may drop those.
    Undone,
    Overwritten,
    Deleted,
}

impl Draft {
    pub fn new(id: GameId, summary: Summary, line: Vec<Direction>, imported: Imported) -> Self {
        Self {
            id,
            summary,
            line,
            imported,
            stored_imported: [None; 2],
            is_saved: false,
            stored_head: None,
            stored_chunks: Vec::new(),
            good_chunks: 0,
        }
    }

    pub fn read(store: &dyn Store, id: GameId) -> Result<Self, ReadError> {
        let bytes = store.get(&id.key())?.ok_or(ReadError::Missing)?;
        let head: Head = document::decode(&bytes)?;
        Ok(Self {
            id,
            summary: head.summary,
            line: head.read_line(store, id)?,
            imported: head.read_imported(store, id)?,
            stored_imported: [head.tiles, head.times],
            is_saved: true,
            stored_head: Some(bytes),
            good_chunks: head.chunks.len(),
            stored_chunks: head.chunks,
        })
    }

    /// Plays the moves again. They must lead to the board and the score that the summary gives.
    pub fn replay(&self) -> Result<SavedGame, ReadError> {
        let summary = &self.summary;
        let start = Record {
            game: Game::with_tiles(summary.setup, self.imported.tiles.clone()),
            times: self.imported.times.clone(),
            marks: summary.marks,
            target: summary.target,
        };
        let played = Unplayed::new(start, self.line.clone()).play_all();
        let mut record = played.map_err(|_| ReadError::Damaged)?;
        record.game.seek(summary.played);
        let saved = SavedGame {
            record,
            daily: summary.daily,
            started: summary.started,
            peak: summary.peak,
            unassisted_peak: summary.unassisted_peak,
            ended_unassisted: summary.ended_unassisted,
            goal: summary.goal,
            timing: summary.timing,
        };
        (saved.summary(summary.updated) == *summary)
            .then_some(saved)
            .ok_or(ReadError::Damaged)
    }

    pub fn apply(&mut self, change: Change) {
        self.summary = change.summary;
        self.line.truncate(change.kept);
        self.line.extend(change.added);
        self.good_chunks = self.good_chunks.min(change.kept / CHUNK_MOVES);
        self.is_saved = false;
    }

    /// If another window has changed the game meanwhile, this version is saved under `spare_id`.
    pub fn save(&mut self, store: &dyn Store, spare_id: GameId) -> Result<(), StoreError> {
        let found = store.get(&self.id.key())?;
        if found != self.stored_head {
            self.start_over_as(if found.is_some() { spare_id } else { self.id });
        }

        let (full_chunks, tail) = self.line.as_chunks::<CHUNK_MOVES>();
        let (mut checksums, mut files) =
            (self.stored_chunks[..self.good_chunks].to_vec(), Vec::new());
        for (index, moves) in full_chunks.iter().enumerate().skip(self.good_chunks) {
            let Chunk { text, checksum } = Chunk::of(moves);
            if self.stored_chunks.get(index) != Some(&checksum) {
                files.push((chunk_key(self.id, index, checksum), text));
            }
            checksums.push(checksum);
        }
        let mut imported = self.stored_imported;
        for ((part, bytes), stored) in self.imported.parts().into_iter().zip(&mut imported) {
            if stored.is_none() && !bytes.is_empty() {
                let Chunk { text, checksum } = Chunk::of_bytes(bytes);
                files.push((imported_key(self.id, part, checksum), text));
                *stored = Some(checksum);
            }
        }
        let tail = Chunk::of(tail);
        let head = Head {
            summary: self.summary,
            chunks: checksums,
            tail: tail.text,
            tail_checksum: tail.checksum,
            tiles: imported[0],
            times: imported[1],
        };
        let text = document::encode(&head);
        let written = (files
            .iter()
            .try_for_each(|(key, text)| store.set(key, text)))
        .and_then(|()| store.set(&self.id.key(), &text));
        // An error can come after the head has reached the disk, and then it needs them.
        if written.is_err() && store.get(&self.id.key()).as_ref() == Ok(&self.stored_head) {
            files.iter().for_each(|(key, _)| _ = store.remove(key));
        }
        written?;
        self.stored_imported = imported;

        for (index, &old) in self.stored_chunks.iter().enumerate().skip(self.good_chunks) {
            if head.chunks.get(index) != Some(&old) {
                // A chunk left behind only takes room, until its game is deleted.
                let _ = store.remove(&chunk_key(self.id, index, old));
            }
        }
        self.good_chunks = head.chunks.len();
        (self.stored_head, self.stored_chunks) = (Some(text.into_bytes()), head.chunks);
        self.is_saved = true;
        Ok(())
    }

    /// Whether the store has another window's version under this id.
    pub fn is_displaced(&self, store: &dyn Store) -> bool {
        (store.get(&self.id.key())).is_ok_and(|found| found.is_some() && found != self.stored_head)
    }

    /// Becomes a game that the store does not have yet.
    pub fn start_over_as(&mut self, id: GameId) {
        *self = Self::new(
            id,
            self.summary,
            std::mem::take(&mut self.line),
            self.imported.clone(),
        );
    }

    pub fn stored_state(&self, store: &dyn Store) -> StoredState {
        if store.get(&self.id.key()).as_ref() == Ok(&self.stored_head) {
            return StoredState::Kept;
        }
        match Self::read(store, self.id) {
            Ok(stored) if !stored.line.starts_with(&self.line) => StoredState::Overwritten,
            Ok(stored) if stored.summary.played < self.summary.played => StoredState::Undone,
            Ok(_) => StoredState::Kept,
            Err(ReadError::Missing) => StoredState::Deleted,
            Err(_) => StoredState::Overwritten,
        }
    }

    /// For a game that was left without a move, unless another window has made one.
    pub fn discard(&self, store: &dyn Store) -> Result<(), StoreError> {
        match self.stored_head.is_some() && store.get(&self.id.key())? == self.stored_head {
            true if self.stored_imported == [None; 2] => store.remove(&self.id.key()),
            true => chunks::remove_game(store, self.id),
            false => Ok(()),
        }
    }
}
