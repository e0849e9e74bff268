mod boards;
mod exact;
mod neural;
mod search;
pub mod support;
mod tables;
