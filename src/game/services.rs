//! What the platform provides to the features: the date, what it can do, and the way for text and files to go out and come in.

use std::{fmt::Display, sync::Arc};

use bevy::prelude::*;

use crate::storage::Clock;

/// The date and the time of day. Bevy's `Time` knows only how long the app has run.
#[derive(Resource, Deref)]
pub struct WallClock(pub Arc<dyn Clock>);

/// The address of the game's web page, if one is known, for links.
#[derive(Resource, Default)]
pub struct Site(pub Option<String>);

/// What this build and its platform can do.
#[derive(Resource, Clone, Copy, Debug, Default)]
pub struct Abilities {
    pub has_gamepads: bool,
    pub has_full_screen: bool,
    pub has_licence_notices: bool,
    pub has_share_sheet: bool,
}

/// A request that the platform observes. What is pasted or picked comes back as `importing::Receive`.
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
