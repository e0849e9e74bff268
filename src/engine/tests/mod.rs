mod boards;
mod search;
pub mod support;
mod tables;
