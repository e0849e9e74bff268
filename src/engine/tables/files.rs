//! The engine's data files. The desktop program has all built in, and the page fetches most.

use std::sync::{LazyLock, OnceLock};

use super::book::Book;
use crate::{
    engine::{
        boards::Formation,
        evaluation::{
            Network, endgame::Endgame, general::PHASES, late::LENGTH, perceptron::Perceptron,
        },
    },
    rules::Size,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TableFile {
    Book2x4,
    Book3x3,
    EndgameBook,
    Weights2x4,
    Weights3x4,
    LateWeights,
    BlockChances,
    SnakeChances,
}

impl TableFile {
    pub const ALL: [Self; 8] = [
        Self::Book2x4,
        Self::Book3x3,
        Self::EndgameBook,
        Self::Weights2x4,
        Self::Weights3x4,
        Self::LateWeights,
        Self::BlockChances,
        Self::SnakeChances,
    ];

    /// Those that are used on a board of this size whose largest tile has this exponent.
    #[cfg(any(test, target_arch = "wasm32", feature = "internals"))]
    pub fn used_on(size: Size, highest: u8) -> &'static [Self] {
        match (size.landscape(), highest) {
            (Size::TWO_BY_FOUR, _) => &[Self::Weights2x4, Self::Book2x4],
            (Size::THREE_BY_THREE, _) => &[Self::Book3x3],
            (Size::THREE_BY_FOUR, _) => &[Self::Weights3x4],
            (Size::FOUR_BY_FOUR, crate::engine::parameters::START_OF_LATE_GAME..) => &[
                Self::LateWeights,
                Self::EndgameBook,
                Self::BlockChances,
                Self::SnakeChances,
            ],
            _ => &[],
        }
    }

    /// In `assets/engine`, and on the site.
    #[cfg(any(test, target_arch = "wasm32", feature = "internals"))]
    pub fn name(self) -> &'static str {
        match self {
            Self::Book2x4 => "2x4.book",
            Self::Book3x3 => "3x3.book",
            Self::EndgameBook => "4x4.book",
            Self::Weights2x4 => "2x4.weights",
            Self::Weights3x4 => "3x4.weights",
            Self::LateWeights => "4x4.late",
            Self::BlockChances => "4x4.block",
            Self::SnakeChances => "4x4.snake",
        }
    }

    #[cfg(not(target_arch = "wasm32"))]
    pub fn built_in(self) -> &'static [u8] {
        match self {
            Self::Book2x4 => include_bytes!("../../../assets/engine/2x4.book"),
            Self::Book3x3 => include_bytes!("../../../assets/engine/3x3.book"),
            Self::EndgameBook => include_bytes!("../../../assets/engine/4x4.book"),
            Self::Weights2x4 => include_bytes!("../../../assets/engine/2x4.weights"),
            Self::Weights3x4 => include_bytes!("../../../assets/engine/3x4.weights"),
            Self::LateWeights => include_bytes!("../../../assets/engine/4x4.late"),
            Self::BlockChances => include_bytes!("../../../assets/engine/4x4.block"),
            Self::SnakeChances => include_bytes!("../../../assets/engine/4x4.snake"),
        }
    }

    /// `None` unless the bytes are such a file.
    fn decode(self, bytes: &[u8]) -> Option<Table> {
        let endgames = |formation| Endgame::read_networks(formation, bytes).map(Table::Endgames);
        match self {
            Self::BlockChances => endgames(Formation::Block),
            Self::SnakeChances => endgames(Formation::Snake),
            Self::Book2x4 | Self::Book3x3 | Self::EndgameBook => Book::read(bytes).map(Table::Book),
            Self::Weights2x4 => {
                Network::read_sets(bytes, Size::TWO_BY_FOUR, PHASES).map(Table::Networks)
            }
            Self::Weights3x4 => Network::read_long_sets(bytes, PHASES).map(Table::Networks),
            Self::LateWeights => (bytes.len() == LENGTH).then(|| Table::Hashed(bytes.into())),
        }
    }
}

enum Table {
    Book(Book),
    Networks(Vec<Network>),
    Hashed(Box<[u8]>),
    Endgames(Vec<Perceptron>),
}

/// The files that have been loaded. The engine plays on without any that is missing.
#[derive(Default)]
pub struct Tables {
    /// Gives a file when it is first used, so that most games never pay for decoding one.
    source: Option<fn(TableFile) -> &'static [u8]>,
    /// Makes other threads wait for a file that one is decoding.
    is_decoded: [OnceLock<()>; TableFile::ALL.len()],
    decoded: [OnceLock<Table>; TableFile::ALL.len()],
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
        _ = file
            .decode(bytes)
            .map(|table| self.decoded[file as usize].set(table));
    }

    #[cfg(any(test, target_arch = "wasm32", feature = "internals"))]
    pub fn has(&self, file: TableFile) -> bool {
        self.get(file).is_some()
    }

    /// Of the whole game on the smallest boards, and of the endgames on 4×4.
    pub fn book(&self, size: Size) -> Option<&Book> {
        let file = match size.landscape() {
            Size::TWO_BY_FOUR => TableFile::Book2x4,
            Size::THREE_BY_THREE => TableFile::Book3x3,
            Size::FOUR_BY_FOUR => TableFile::EndgameBook,
            _ => return None,
        };
        match self.get(file)? {
            Table::Book(book) => Some(book),
            _ => None,
        }
    }

    /// The general network of each phase. Those of the squares are in the page from the start.
    pub fn networks(&self, size: Size) -> Option<&[Network]> {
        type BuiltIn = LazyLock<Option<Vec<Network>>>;
        static ON_3X3: BuiltIn = LazyLock::new(|| {
            let bytes = include_bytes!("../../../assets/engine/3x3.weights");
            Network::read_sets(bytes, Size::THREE_BY_THREE, PHASES)
        });
        static ON_4X4: BuiltIn = LazyLock::new(|| {
            let bytes = include_bytes!("../../../assets/engine/4x4.weights");
            Network::read_sets(bytes, Size::FOUR_BY_FOUR, PHASES)
        });
        let file = match size.landscape() {
            Size::THREE_BY_THREE => return ON_3X3.as_deref(),
            Size::FOUR_BY_FOUR => return ON_4X4.as_deref(),
            Size::TWO_BY_FOUR => TableFile::Weights2x4,
            Size::THREE_BY_FOUR => TableFile::Weights3x4,
            _ => return None,
        };
        match self.get(file)? {
            Table::Networks(networks) => Some(networks),
            _ => None,
        }
    }

    pub fn late_weights(&self) -> Option<&[u8; LENGTH]> {
        match self.get(TableFile::LateWeights)? {
            Table::Hashed(weights) => (**weights).try_into().ok(),
            _ => None,
        }
    }

    pub fn endgame_network(&self, endgame: Endgame) -> Option<&Perceptron> {
        let file = match endgame.formation {
            Formation::Block => TableFile::BlockChances,
            Formation::Snake => TableFile::SnakeChances,
        };
        let place = Endgame::all_in(endgame.formation).position(|other| other == endgame)?;
        match self.get(file)? {
            Table::Endgames(networks) => networks.get(place),
            _ => None,
        }
    }

    fn get(&self, file: TableFile) -> Option<&Table> {
        if let Some(source) = self.source {
            self.is_decoded[file as usize].get_or_init(|| self.add(file, source(file)));
        }
        self.decoded[file as usize].get()
    }
}
