//! Text and files going out and coming in. The platform observes this.

use bevy::prelude::*;

/// What is pasted or picked comes back as `history::Receive`.
#[derive(Event, Clone, Debug, PartialEq)]
pub enum Transfer {
    Copy(String),
    /// Through the system's share sheet, or copied where there is none.
    Share(String),
    Paste,
    SaveFile {
        name: String,
        text: String,
    },
    PickFile,
}
