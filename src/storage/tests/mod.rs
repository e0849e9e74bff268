mod backups;
mod library;
pub mod support;
mod two_windows;
mod versions;
