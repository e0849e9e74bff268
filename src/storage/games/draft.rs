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
    /// Whether this is another game than the last change was about.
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
    /// The moves are there, even if another window has played on from them.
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
        let saved = SavedGame::with_summary(record, summary);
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

        // One file is checked at each save, so that the cost does not grow with the game.
        let count = self.stored_file_count();
        if (self.summary.played.checked_rem(count))
            .is_some_and(|index| self.lost_file(store, index).is_some())
        {
            self.mend(store)?;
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

    /// The number of files beside the head that this window has written and still needs.
    fn stored_file_count(&self) -> usize {
        self.good_chunks + self.stored_imported.iter().flatten().count()
    }

    /// The key and the right text of one of those files, if the store has lost or altered it.
    fn lost_file(&self, store: &dyn Store, index: usize) -> Option<(String, String)> {
        let (key, text) = match index.checked_sub(self.good_chunks) {
            None => {
                let chunk = Chunk::of(&self.line[index * CHUNK_MOVES..][..CHUNK_MOVES]);
                (chunk_key(self.id, index, chunk.checksum), chunk.text)
            }
            Some(index) => {
                let (part, bytes) = (self.imported.parts().into_iter())
                    .filter(|(_, bytes)| !bytes.is_empty())
                    .nth(index)?;
                let chunk = Chunk::of_bytes(bytes);
                (imported_key(self.id, part, chunk.checksum), chunk.text)
            }
        };
        (store.get(&key).ok().flatten().as_deref() != Some(text.as_bytes())).then_some((key, text))
    }

    /// Writes again each file that has been lost or altered, while the head is still this window's.
    pub fn mend(&self, store: &dyn Store) -> Result<(), StoreError> {
        let is_ours = store.get(&self.id.key()).as_ref() == Ok(&self.stored_head);
        let indices = (0..self.stored_file_count()).filter(|_| is_ours);
        (indices.filter_map(|index| self.lost_file(store, index)))
            .try_for_each(|(key, text)| store.set(&key, &text))
    }

    /// Whether the store had this game, and has it no longer.
    pub fn is_gone(&self, store: &dyn Store) -> bool {
        self.stored_head.is_some() && store.get(&self.id.key()) == Ok(None)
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

    /// Removes a game that was left without a move, unless another window has made one.
    pub fn discard(&self, store: &dyn Store) -> Result<(), StoreError> {
        match self.stored_head.is_some() && store.get(&self.id.key())? == self.stored_head {
            true if self.stored_imported == [None; 2] => store.remove(&self.id.key()),
            true => chunks::remove_game(store, self.id),
            false => Ok(()),
        }
    }
}
