//! The data files in `assets`. The desktop program has all of them built in, and the page fetches most.

use std::sync::{LazyLock, OnceLock};

use super::book::Book;
use crate::{
    engine::{
        evaluation::{
            Network,
            features::Features,
            general::PHASES,
            neural::{Neural, NeuralNetwork},
            perceptron::Perceptron,
        },
        parameters::START_OF_LATE_GAME,
    },
    rules::Size,
};

/// Lists each file once, with its folder in `assets` and its name.
macro_rules! table_files {
    (
        in_page: { $($own:ident = $own_folder:literal / $own_name:literal,)* }
        fetched: { $($file:ident = $folder:literal / $name:literal,)* }
    ) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum TableFile { $($file,)* $($own,)* }

        const NAMES: &[&str] = &[$($name,)* $($own_name,)*];

        impl TableFile {
            pub const FETCHED: &[Self] = &[$(Self::$file),*];

            /// `None` in the page, for a file that it fetches.
            pub fn built_in(self) -> Option<&'static [u8]> {
                match self {
                    $(Self::$own => Some(include_bytes!(concat!("../../../assets/", $own_folder, "/", $own_name))),)*
                    #[cfg(target_arch = "wasm32")]
                    _ => None,
                    $(#[cfg(not(target_arch = "wasm32"))]
                    Self::$file => Some(include_bytes!(concat!("../../../assets/", $folder, "/", $name))),)*
                }
            }
        }
    };
}

table_files! {
    in_page: {
        Weights4x4 = "engine" / "4x4.weights",
        Club4x4 = "coach" / "4x4.club",
    }
    fetched: {
        Book2x4 = "engine" / "2x4.book",
        Book3x3 = "engine" / "3x3.book",
        Weights2x4 = "engine" / "2x4.weights",
        Weights3x3 = "engine" / "3x3.weights",
        Weights3x4 = "engine" / "3x4.weights",
        Neural3x4 = "engine" / "3x4.neural",
        Neural4x4 = "engine" / "4x4.neural",
        Club3x4 = "coach" / "3x4.club",
        Expert3x4 = "coach" / "3x4.expert",
        Quick3x4 = "coach" / "3x4.quick",
        Expert4x4 = "coach" / "4x4.expert",
        Quick4x4 = "coach" / "4x4.quick",
    }
}

impl TableFile {
    #[cfg(any(target_arch = "wasm32", test, feature = "internals"))]
    pub fn name(self) -> &'static str {
        NAMES[self as usize]
    }

    /// The fetched files that the engine plays with, on a board of this size whose largest tile has this exponent.
    pub fn played_with(size: Size, highest: u8) -> &'static [Self] {
        match (size.landscape(), highest) {
            (Size::TWO_BY_FOUR, _) => &[Self::Weights2x4, Self::Book2x4],
            (Size::THREE_BY_THREE, _) => &[Self::Weights3x3, Self::Book3x3],
            (Size::THREE_BY_FOUR, _) => &[Self::Weights3x4, Self::Neural3x4],
            (Size::FOUR_BY_FOUR, START_OF_LATE_GAME..) => &[Self::Neural4x4],
            _ => &[],
        }
    }

    /// `None` unless the bytes are such a file.
    fn decode(self, bytes: &[u8]) -> Option<Table> {
        let neural = |size| {
            let inputs = Features::on(size)?.count();
            NeuralNetwork::read(inputs, bytes).map(Table::Neural)
        };
        let general = |size| Network::read_sets(bytes, size, PHASES).map(Table::Networks);
        match self {
            Self::Book2x4 | Self::Book3x3 => Book::read(bytes).map(Table::Book),
            Self::Weights2x4 => general(Size::TWO_BY_FOUR),
            Self::Weights3x3 => general(Size::THREE_BY_THREE),
            Self::Weights4x4 => general(Size::FOUR_BY_FOUR),
            Self::Weights3x4 => general(Size::THREE_BY_FOUR),
            Self::Neural3x4 => neural(Size::THREE_BY_FOUR),
            Self::Neural4x4 => neural(Size::FOUR_BY_FOUR),
            Self::Club3x4
            | Self::Expert3x4
            | Self::Quick3x4
            | Self::Club4x4
            | Self::Expert4x4
            | Self::Quick4x4 => Perceptron::read_coarse(bytes)
                .map(Box::new)
                .map(Table::Chances),
        }
    }
}

enum Table {
    Book(Book),
    Networks(Vec<Network>),
    Neural(NeuralNetwork),
    Chances(Box<Perceptron>),
}

/// The files that have been loaded. The engine plays on without any that is missing.
///
/// A built-in file is decoded when it is first used, so most games never pay for the large ones. The
/// default has only the files of a page that has fetched none.
#[derive(Default)]
pub struct Tables {
    uses_all_built_in: bool,
    /// Makes other threads wait for a file that one is decoding.
    is_decoded: [OnceLock<()>; NAMES.len()],
    decoded: [OnceLock<Table>; NAMES.len()],
}

impl Tables {
    /// The tables of every engine in the process.
    pub fn shared() -> &'static Self {
        static SHARED: LazyLock<Tables> = LazyLock::new(|| Tables {
            uses_all_built_in: true,
            ..Tables::default()
        });
        &SHARED
    }

    /// Changes nothing unless the bytes are such a file.
    pub fn add(&self, file: TableFile, bytes: &[u8]) {
        _ = (file.decode(bytes)).map(|table| self.decoded[file as usize].set(table));
    }

    pub fn has(&self, file: TableFile) -> bool {
        self.get(file).is_some()
    }

    /// Only the smallest boards have a book.
    pub fn book(&self, size: Size) -> Option<&Book> {
        let file = match size.landscape() {
            Size::TWO_BY_FOUR => TableFile::Book2x4,
            Size::THREE_BY_THREE => TableFile::Book3x3,
            _ => return None,
        };
        match self.get(file)? {
            Table::Book(book) => Some(book),
            _ => None,
        }
    }

    /// The general network of each phase.
    pub fn networks(&self, size: Size) -> Option<&[Network]> {
        let file = match size.landscape() {
            Size::TWO_BY_FOUR => TableFile::Weights2x4,
            Size::THREE_BY_THREE => TableFile::Weights3x3,
            Size::THREE_BY_FOUR => TableFile::Weights3x4,
            Size::FOUR_BY_FOUR => TableFile::Weights4x4,
            _ => return None,
        };
        match self.get(file)? {
            Table::Networks(networks) => Some(networks),
            _ => None,
        }
    }

    /// The neural network, on 3×4 and from 8192 up on 4×4. `highest` is the exponent of the largest tile.
    pub fn neural(&self, size: Size, highest: u8) -> Option<Neural<'_>> {
        let neural_in = |&file: &TableFile| match self.get(file)? {
            Table::Neural(network) => Some(Neural::new(network, Features::on(size)?)),
            _ => None,
        };
        TableFile::played_with(size, highest)
            .iter()
            .find_map(neural_in)
    }

    /// One of the coach's networks.
    pub fn chances(&self, file: TableFile) -> Option<&Perceptron> {
        match self.get(file)? {
            Table::Chances(network) => Some(network),
            _ => None,
        }
    }

    #[inline]
    fn get(&self, file: TableFile) -> Option<&Table> {
        self.is_decoded[file as usize].get_or_init(|| {
            let is_used = self.uses_all_built_in || !TableFile::FETCHED.contains(&file);
            file.built_in()
                .filter(|_| is_used)
                .inspect(|bytes| self.add(file, bytes));
        });
        self.decoded[file as usize].get()
    }
}
