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
