//! Something to say, in no language yet.

use std::fmt::Display;

use crate::rules::Direction;

/// Something to say, in any language. There is no `From<&str>`,
/// so that English cannot slip into the game's code unnoticed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Phrase {
    Message {
        id: &'static str,
        arguments: Vec<(&'static str, Phrase)>,
    },
    /// Shown with its thousands marked, and able to choose a plural form.
    Number(u64),
    Verbatim(String),
    Capitalised(Box<Phrase>),
}

impl Phrase {
    pub(super) const fn message(id: &'static str, arguments: Vec<(&'static str, Phrase)>) -> Self {
        Self::Message { id, arguments }
    }

    /// Text that is the same in every language: a tile's number, a path, or what a player typed.
    /// Control characters become spaces, so it is safe on a terminal and stays on one line.
    pub fn verbatim(text: impl Display) -> Self {
        Self::Verbatim(text.to_string().replace(char::is_control, " "))
    }
}

impl From<u64> for Phrase {
    fn from(number: u64) -> Self {
        Self::Number(number)
    }
}

impl From<usize> for Phrase {
    fn from(number: usize) -> Self {
        Self::Number(number as u64)
    }
}

impl From<u32> for Phrase {
    fn from(number: u32) -> Self {
        Self::Number(number.into())
    }
}

impl From<u8> for Phrase {
    fn from(number: u8) -> Self {
        Self::Number(number.into())
    }
}

/// The key of a message's variant, such as `[left]`.
impl From<Direction> for Phrase {
    fn from(direction: Direction) -> Self {
        Self::verbatim(direction.name())
    }
}
