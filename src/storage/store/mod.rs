//! Text under keys, and the versioned documents that are kept in it.

pub mod backend;
pub mod clock;
pub mod document;
pub mod documents;
