//! The players whose chances the coach gives. An engine recovers from almost anything, so on the boards
//! that people reach, a move is judged by what it costs a simulated person.

mod simulated;
mod snake;

pub use simulated::{Player, Strength};
#[cfg(feature = "internals")]
pub use snake::Snake;
