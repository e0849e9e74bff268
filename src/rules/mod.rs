//! The game as plain values, with no Bevy in it.
//!
//! ```
//! use twenty48::rules::{Board, Direction};
//!
//! let board: Board = "2 2 4 4/0 0 0 0/0 0 0 0/0 0 0 0".parse()?;
//! let slide = board.slide(Direction::Left).expect("tiles move");
//! assert_eq!(slide.board().to_string(), "4 8 0 0/0 0 0 0/0 0 0 0/0 0 0 0");
//! assert_eq!(slide.points(), 12);
//! # Ok::<(), twenty48::rules::InputError>(())
//! ```

pub(crate) mod board;
pub(crate) mod direction;
pub(crate) mod game;
mod hexadecimal;
pub(crate) mod line;
pub(crate) mod notation;
pub(crate) mod options;
pub(crate) mod position;
mod reading;
pub(crate) mod rows;
#[cfg(any(test, feature = "internals"))]
pub(crate) mod samples;
pub(crate) mod setup;
pub(crate) mod size;
pub(crate) mod spawn;

pub use board::{Board, Slide};
pub use direction::Direction;
pub use notation::InputError;
pub(crate) use {
    game::Game,
    options::GameOptions,
    position::Turn,
    setup::{Rules, Setup},
    size::Size,
};

#[cfg(test)]
pub(crate) mod strategies;
#[cfg(test)]
mod tests;
