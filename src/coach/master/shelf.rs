//! Holds the master files. The desktop program has them built in, and the page fetches them.

use std::sync::OnceLock;

use super::{book::Book, late::LENGTH};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Volume {
    SmallBook,
    EndgameBook,
    LateWeights,
}

impl Volume {
    pub const ALL: [Self; 3] = [Self::SmallBook, Self::EndgameBook, Self::LateWeights];

    /// In `assets/coach`, and on the site.
    pub fn file_name(self) -> &'static str {
        match self {
            Self::SmallBook => "3x3.book",
            Self::EndgameBook => "4x4.book",
            Self::LateWeights => "4x4.late",
        }
    }

    #[cfg(not(target_arch = "wasm32"))]
    pub fn built_in(self) -> &'static [u8] {
        match self {
            Self::SmallBook => include_bytes!("../../../assets/coach/3x3.book"),
            Self::EndgameBook => include_bytes!("../../../assets/coach/4x4.book"),
            Self::LateWeights => include_bytes!("../../../assets/coach/4x4.late"),
        }
    }
}

#[derive(Default)]
pub struct Shelf {
    /// Gives a file when it is first used, so that most games never pay for reading one.
    source: Option<fn(Volume) -> &'static [u8]>,
    /// Makes other threads wait for a file that is being read, and not read a copy each.
    is_read: [OnceLock<()>; Volume::ALL.len()],
    small_book: OnceLock<Book>,
    endgame_book: OnceLock<Book>,
    late_weights: OnceLock<Box<[u8; LENGTH]>>,
}

impl Shelf {
    /// The one that all of a process's coaches share.
    pub fn shared() -> &'static Self {
        static SHARED: OnceLock<Shelf> = OnceLock::new();
        SHARED.get_or_init(|| Self {
            #[cfg(not(target_arch = "wasm32"))]
            source: Some(Volume::built_in),
            ..Self::default()
        })
    }

    /// Changes nothing unless the bytes are such a volume.
    pub fn add(&self, volume: Volume, bytes: &[u8]) {
        match volume {
            Volume::SmallBook => _ = Book::read(bytes).map(|book| self.small_book.set(book)),
            Volume::EndgameBook => _ = Book::read(bytes).map(|book| self.endgame_book.set(book)),
            Volume::LateWeights => {
                _ = (bytes.to_vec().try_into()).map(|weights| self.late_weights.set(weights));
            }
        }
    }

    pub fn has(&self, volume: Volume) -> bool {
        match volume {
            Volume::SmallBook => self.small_book().is_some(),
            Volume::EndgameBook => self.endgame_book().is_some(),
            Volume::LateWeights => self.late_weights().is_some(),
        }
    }

    pub fn small_book(&self) -> Option<&Book> {
        self.get(Volume::SmallBook, &self.small_book)
    }

    pub fn endgame_book(&self) -> Option<&Book> {
        self.get(Volume::EndgameBook, &self.endgame_book)
    }

    pub fn late_weights(&self) -> Option<&[u8; LENGTH]> {
        self.get(Volume::LateWeights, &self.late_weights)
            .map(Box::as_ref)
    }

    fn get<'a, T>(&self, volume: Volume, place: &'a OnceLock<T>) -> Option<&'a T> {
        if let Some(source) = self.source {
            self.is_read[volume as usize].get_or_init(|| self.add(volume, source(volume)));
        }
        place.get()
    }
}
