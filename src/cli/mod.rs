//! The command line. Results go to standard output, and errors to standard error.

mod advice;
mod arguments;
mod backups;
mod boards;
mod commands;
mod failure;
mod games;
mod progress;
mod records;
mod replay;
mod review;
mod selfplay;
mod window;

pub use commands::run;
