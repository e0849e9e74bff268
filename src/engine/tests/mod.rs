mod boards;
mod exact;
mod search;
pub mod support;
mod tables;
