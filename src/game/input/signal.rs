//! An input with its device left behind.

use crate::{game::intent::Intent, rules::Direction, storage::KeyCommand};

#[derive(Clone, Debug, PartialEq)]
pub enum Signal {
    Command(KeyCommand),
    Swipe(Direction),
    Confirm,
    Back,
    /// A key or a tap that means nothing, though it still stops autoplay.
    Unbound,
    /// It means the same in every mode: a button was pressed, or the focus moved.
    Request(Intent),
}

impl Signal {
    pub fn request(intent: impl Into<Intent>) -> Self {
        Self::Request(intent.into())
    }
}
