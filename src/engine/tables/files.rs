//! The engine's large files. The desktop program has them built in, and the page fetches them.

use std::sync::{LazyLock, OnceLock};

use super::book::Book;
use crate::engine::evaluation::late::LENGTH;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TableFile {
    Book3x3,
    EndgameBook,
    LateWeights,
}

impl TableFile {
    pub const ALL: [Self; 3] = [Self::Book3x3, Self::EndgameBook, Self::LateWeights];

    /// Those that are used on a board of this size whose largest tile has this exponent.
    #[cfg(any(test, target_arch = "wasm32", feature = "internals"))]
    pub fn used_on(size: usize, highest: u8) -> &'static [Self] {
        match (size, highest) {
            (3, _) => &[Self::Book3x3],
            (4, crate::engine::parameters::START_OF_LATE_GAME..) => {
                &[Self::LateWeights, Self::EndgameBook]
            }
            _ => &[],
        }
    }

    /// In `assets/engine`, and on the site.
    #[cfg(any(test, target_arch = "wasm32", feature = "internals"))]
    pub fn name(self) -> &'static str {
        match self {
            Self::Book3x3 => "3x3.book",
            Self::EndgameBook => "4x4.book",
            Self::LateWeights => "4x4.late",
        }
    }

    #[cfg(not(target_arch = "wasm32"))]
    pub fn built_in(self) -> &'static [u8] {
        match self {
            Self::Book3x3 => include_bytes!("../../../assets/engine/3x3.book"),
            Self::EndgameBook => include_bytes!("../../../assets/engine/4x4.book"),
            Self::LateWeights => include_bytes!("../../../assets/engine/4x4.late"),
        }
    }
}

/// The files that have been loaded. The engine plays on without any that is missing.
#[derive(Default)]
pub struct Tables {
    /// Gives a file when it is first used, so that most games never pay for decoding one.
    source: Option<fn(TableFile) -> &'static [u8]>,
    /// Makes other threads wait for a file that one is decoding.
    is_decoded: [OnceLock<()>; TableFile::ALL.len()],
    book_3x3: OnceLock<Book>,
    endgame_book: OnceLock<Book>,
    late_weights: OnceLock<Box<[u8; LENGTH]>>,
}

impl Tables {
    /// For every engine in the process.
    pub fn shared() -> &'static Self {
        static SHARED: LazyLock<Tables> = LazyLock::new(|| Tables {
            #[cfg(not(target_arch = "wasm32"))]
            source: Some(TableFile::built_in),
            ..Tables::default()
        });
        &SHARED
    }

    /// Changes nothing unless the bytes are such a file.
    pub fn add(&self, file: TableFile, bytes: &[u8]) {
        match file {
            TableFile::Book3x3 => _ = Book::read(bytes).map(|book| self.book_3x3.set(book)),
            TableFile::EndgameBook => _ = Book::read(bytes).map(|book| self.endgame_book.set(book)),
            TableFile::LateWeights => {
                _ = (bytes.to_vec().try_into()).map(|weights| self.late_weights.set(weights));
            }
        }
    }

    #[cfg(any(test, target_arch = "wasm32", feature = "internals"))]
    pub fn has(&self, file: TableFile) -> bool {
        match file {
            TableFile::Book3x3 => self.book_3x3().is_some(),
            TableFile::EndgameBook => self.endgame_book().is_some(),
            TableFile::LateWeights => self.late_weights().is_some(),
        }
    }

    pub fn book_3x3(&self) -> Option<&Book> {
        self.get(TableFile::Book3x3, &self.book_3x3)
    }

    pub fn endgame_book(&self) -> Option<&Book> {
        self.get(TableFile::EndgameBook, &self.endgame_book)
    }

    pub fn late_weights(&self) -> Option<&[u8; LENGTH]> {
        (self.get(TableFile::LateWeights, &self.late_weights)).map(Box::as_ref)
    }

    fn get<'a, T>(&self, file: TableFile, decoded: &'a OnceLock<T>) -> Option<&'a T> {
        if let Some(source) = self.source {
            self.is_decoded[file as usize].get_or_init(|| self.add(file, source(file)));
        }
        decoded.get()
    }
}
