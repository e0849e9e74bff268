//! Endgame tables: the moves of perfect play, from exact solutions that `tools/train` makes.

pub mod book;
pub mod endgame;
mod files;
pub mod whole_game;

#[cfg(any(test, target_arch = "wasm32", feature = "internals"))]
pub use files::TableFile;
pub use files::Tables;
