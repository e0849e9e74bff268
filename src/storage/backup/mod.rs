//! All of a player's data as one file, and merging one into a library.

pub mod file;
pub mod restore;
mod unsaved;
