//! `twenty48 selfplay`

mod command;
mod interrupt;
mod process;
mod program;
mod report;

pub use command::Selfplay;
