//! All of a player's data as one file, and merging one into a library.

mod file;
mod restore;
mod unsaved;

pub use {
    file::{Backup, BackupError},
    restore::{Restore, Restored},
};
