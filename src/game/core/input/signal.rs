//! A signal is what an input means, whichever device it came from.

use crate::{game::core::app::Intent, keymap::KeyCommand, rules::Direction};

#[derive(Clone, Debug, PartialEq)]
pub enum Signal {
    /// A key or a gamepad button that is bound to a command.
    Command(KeyCommand),
    Swipe(Direction),
    /// A tap on this cell of the board.
    Cell(usize),
    /// A key that writes on the board, such as a digit in the editor.
    Typed(Intent),
    Confirm,
    Back,
    /// A key or a tap that means nothing, though it still stops autoplay.
    Unbound,
    /// An intent that means the same on every screen: a button was pressed, or the focus moved.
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
