//! The data files that `tools/train` makes, and the books among them.

pub mod book;
mod files;

pub use files::{TableFile, Tables};
