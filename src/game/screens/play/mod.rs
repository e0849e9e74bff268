//! What stands beside the board during a game.

pub mod dock;
mod result;
mod status_line;
