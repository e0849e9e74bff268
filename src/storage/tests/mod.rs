mod backups;
mod library;
mod notebook;
pub mod support;
mod two_windows;
mod versions;
