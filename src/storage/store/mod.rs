//! Text under keys, and the versioned documents that are kept in it.

mod backend;
mod clock;
pub mod document;
mod documents;

pub use {
    backend::{Lock, MemoryStore, Store, StoreError},
    clock::{Clock, Millis},
    document::{AsText, Format, Migration, ReadError},
    documents::{Documents, Problem},
};
