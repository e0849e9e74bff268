//! Saved games and records, over one small interface with a file and a browser back end.
//!
//! `docs/formats.md` describes what is stored.

mod bests;
mod document;
mod draft;
mod library;
mod pages;
mod saved_game;
mod settings;

use std::io;

#[cfg(not(target_arch = "wasm32"))]
pub use library::current_game;

pub use {
    bests::Bests,
    document::Fault,
    draft::Change,
    library::Library,
    saved_game::{GameId, SavedGame, Summary},
    settings::{Command, Motion, Settings, ThemeName},
};

/// Text under keys such as `games/0123456789abcdef.json`.
pub trait Store: Send {
    fn get(&self, key: &str) -> io::Result<Option<Vec<u8>>>;
    /// Whole or not at all, and lasting once it returns.
    fn set(&self, key: &str, text: &str) -> io::Result<()>;
    /// Succeeds if there was no such key.
    fn remove(&self, key: &str) -> io::Result<()>;
    fn rename(&self, key: &str, new_key: &str) -> io::Result<()>;
    /// The last part of each key in a folder.
    fn names(&self, folder: &str) -> io::Result<Vec<String>>;
    /// Keeps other windows out until it is dropped, where the back end can.
    fn lock(&self) -> Option<std::fs::File> {
        None
    }
}
