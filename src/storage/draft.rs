//! A game that this window is writing, and how it keeps out of another window's way.

use std::io;

use super::{
    GameId, Store, Summary, document,
    pages::{self, Head, PAGE_MOVES, page_key},
};
use crate::rules::Direction;

/// What has happened to the current game since the last change was sent.
pub struct Change {
    /// This is another game than before.
    pub is_new_game: bool,
    pub summary: Summary,
    /// How many of the moves sent before still stand.
    pub kept: usize,
    pub added: Vec<Direction>,
}

pub struct Draft {
    pub id: GameId,
    pub summary: Summary,
    pub line: Vec<Direction>,
    pub is_saved: bool,
    /// The head as this window last read or wrote it.
    stored_head: Option<Vec<u8>>,
    stored_pages: Vec<u32>,
    /// How many of those pages still match `line`.
    good_pages: usize,
    /// This window wrote the stored head, and has not seen another build on it.
    wrote_last: bool,
}

impl Draft {
    pub fn new(summary: Summary) -> Self {
        Self {
            id: GameId::random(),
            summary,
            line: Vec::new(),
            is_saved: false,
            stored_head: None,
            stored_pages: Vec::new(),
            good_pages: 0,
            wrote_last: false,
        }
    }

    pub fn stored(id: GameId, head: Head, bytes: Vec<u8>, line: Vec<Direction>) -> Self {
        Self {
            id,
            line,
            is_saved: true,
            stored_head: Some(bytes),
            good_pages: head.pages.len(),
            stored_pages: head.pages,
            ..Self::new(head.summary)
        }
    }

    pub fn apply(&mut self, change: Change) {
        self.summary = change.summary;
        self.line.truncate(change.kept);
        self.line.extend(change.added);
        self.good_pages = self.good_pages.min(change.kept / PAGE_MOVES);
        self.is_saved = false;
    }

    /// If another window has changed the game meanwhile, this one carries on as a game of its own.
    pub fn save(&mut self, store: &dyn Store) -> io::Result<()> {
        let found = store.get(&self.id.key())?;
        if found != self.stored_head {
            if found.is_some() {
                self.id = GameId::random();
            }
            (self.stored_head, self.stored_pages, self.good_pages) = (None, Vec::new(), 0);
        }

        let (full_pages, tail) = self.line.as_chunks::<PAGE_MOVES>();
        let mut checksums = self.stored_pages[..self.good_pages].to_vec();
        for (index, moves) in full_pages.iter().enumerate().skip(self.good_pages) {
            let (text, checksum) = pages::encode(moves);
            store.set(&page_key(self.id, index, checksum), &text)?;
            checksums.push(checksum);
        }
        let (tail, tail_checksum) = pages::encode(tail);
        let head = Head {
            summary: self.summary,
            pages: checksums,
            tail,
            tail_checksum,
        };
        let text = document::encode(&head);
        store.set(&self.id.key(), &text)?;

        for (index, &old) in self.stored_pages.iter().enumerate().skip(self.good_pages) {
            if head.pages.get(index) != Some(&old) {
                // A page left behind only takes room, until its game is deleted.
                let _ = store.remove(&page_key(self.id, index, old));
            }
        }
        self.good_pages = head.pages.len();
        (self.stored_head, self.stored_pages) = (Some(text.into_bytes()), head.pages);
        (self.is_saved, self.wrote_last) = (true, true);
        Ok(())
    }

    /// Where the store has no lock, two windows can save at the same instant, and the later wins.
    /// The earlier one finds out here, and will save again.
    pub fn check_overwritten(&mut self, store: &dyn Store) {
        if self.wrote_last
            && let Ok((head, bytes)) = Head::read(store, self.id)
            && self.stored_head != Some(bytes)
        {
            let stored_line = head.read_line(store, self.id).unwrap_or_default();
            self.is_saved &= stored_line.starts_with(&self.line);
            self.wrote_last = false;
        }
    }

    /// For a game that was left without a move, unless another window has made one.
    pub fn discard(&self, store: &dyn Store) -> io::Result<()> {
        match store.get(&self.id.key())? == self.stored_head {
            true => store.remove(&self.id.key()),
            false => Ok(()),
        }
    }
}
