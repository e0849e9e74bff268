mod boards;
mod chances;
mod search;
pub mod support;
mod tables;
