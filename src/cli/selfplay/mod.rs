//! `twenty48 selfplay`

mod command;
mod program;
mod report;

pub use command::Selfplay;
