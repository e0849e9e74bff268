//! Text and files going out and coming in. The platform observes this.

use std::fmt::Display;

use bevy::prelude::*;

/// What is pasted or picked comes back as `history::Receive`.
#[derive(Event, Clone, Debug, PartialEq)]
pub enum Transfer {
    Copy(String),
    /// Passes text to the system's share sheet, or copies it where there is none.
    Share(String),
    Paste,
    SaveFile {
        name: String,
        text: String,
    },
    PickFile(FileKind),
    /// Opens the licence notices in a browser, since they are far too long for a screen of the game.
    ShowLicences,
    /// Opens the page by itself, from another site's frame.
    OpenOwnTab,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum FileKind {
    Game,
    Backup,
}

impl FileKind {
    fn prefix(self) -> &'static str {
        match self {
            Self::Game => "twenty48-",
            Self::Backup => "twenty48-backup-",
        }
    }

    pub fn name(self, details: impl Display) -> String {
        format!("{}{details}.json", self.prefix())
    }

    /// The kind of a file that still has the name that it was saved with.
    #[cfg(desktop_game)]
    pub fn of_name(name: &str) -> Option<Self> {
        let mut kinds = [Self::Backup, Self::Game].into_iter();
        kinds.find(|kind| name.starts_with(kind.prefix()) && name.ends_with(".json"))
    }
}
