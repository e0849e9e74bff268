//! What an input means, whichever device it came from.

use crate::{game::app::Intent, rules::Direction, storage::KeyCommand};

#[derive(Clone, Debug, PartialEq)]
pub enum Signal {
    Command(KeyCommand),
    Swipe(Direction),
    /// A tap on the board.
    Cell(usize),
    /// A key that writes on the board, such as a digit in the editor.
    Typed(Intent),
    Confirm,
    Back,
    /// A key or a tap that means nothing, though it still stops autoplay.
    Unbound,
    /// An intent that means the same in every mode: a button was pressed, or the focus moved.
    Request(Intent),
}

impl Signal {
    /// The direction of a swipe, or of a key that slides.
    pub fn direction(&self) -> Option<Direction> {
        match *self {
            Self::Swipe(direction) => Some(direction),
            Self::Command(KeyCommand::Left) => Some(Direction::Left),
            Self::Command(KeyCommand::Right) => Some(Direction::Right),
            Self::Command(KeyCommand::Up) => Some(Direction::Up),
            Self::Command(KeyCommand::Down) => Some(Direction::Down),
            _ => None,
        }
    }

    pub fn request(intent: impl Into<Intent>) -> Self {
        Self::Request(intent.into())
    }
}
