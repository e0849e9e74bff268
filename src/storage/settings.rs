//! What the player has chosen, as it is stored.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "window", derive(bevy::prelude::Resource))]
#[serde(default)]
pub struct Settings {
    /// `None` follows the system, here and in `motion`.
    pub theme: Option<ThemeName>,
    pub motion: Option<Motion>,
    /// In percent.
    pub volume: u8,
    pub muted: bool,
    /// Only the commands whose keys are not the usual ones.
    pub keys: BTreeMap<Command, Vec<String>>,
    /// In logical pixels.
    pub window_size: [u16; 2],
    pub full_screen: bool,
}

impl Settings {
    /// Takes only what one window changed, so that it does not undo another's choices.
    pub fn with_changes(self, before: &Self, after: &Self) -> Self {
        fn pick<T: Clone + PartialEq>(stored: T, before: &T, after: &T) -> T {
            if before == after {
                stored
            } else {
                after.clone()
            }
        }
        Self {
            theme: pick(self.theme, &before.theme, &after.theme),
            motion: pick(self.motion, &before.motion, &after.motion),
            volume: pick(self.volume, &before.volume, &after.volume),
            muted: pick(self.muted, &before.muted, &after.muted),
            keys: pick(self.keys, &before.keys, &after.keys),
            window_size: pick(self.window_size, &before.window_size, &after.window_size),
            full_screen: pick(self.full_screen, &before.full_screen, &after.full_screen),
        }
    }
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            theme: None,
            motion: None,
            volume: 50,
            muted: false,
            keys: BTreeMap::new(),
            window_size: [480, 720],
            full_screen: false,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum ThemeName {
    Light,
    Dark,
    HighContrast,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Motion {
    Off,
    Slow,
    Normal,
    Fast,
}

/// Something that a key can be bound to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Command {
    Left,
    Right,
    Up,
    Down,
    Undo,
    Redo,
    Hint,
    Autoplay,
    NewGame,
    Mute,
    FullScreen,
}
