//! What the player has chosen, as it is stored.

use serde::{Deserialize, Serialize};

use crate::{keymap::Keymap, storage::store::Format};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    /// `None` follows the system, here and in `motion` and `language`.
    pub theme: Option<ThemeName>,
    pub motion: Option<Motion>,
    /// A tag such as `pt-BR`.
    pub language: Option<String>,
    /// The volume, in percent.
    pub volume: u8,
    pub muted: bool,
    pub shows_clock: bool,
    /// Whether four buttons slide the tiles, for a player who can only tap or click.
    pub shows_arrows: bool,
    pub keys: Keymap,
    /// The window's width and height, in logical pixels.
    pub window_size: [u16; 2],
    pub full_screen: bool,
}

impl Format for Settings {
    const BLANK: Option<fn() -> Self> = Some(Self::default);
}

impl Settings {
    /// Takes another device's choices wherever none was made on this one. The window stays as it is.
    pub fn filled_in_from(&self, other: Self) -> Self {
        Self {
            window_size: self.window_size,
            full_screen: self.full_screen,
            ..other.with_changes(&Self::default(), self)
        }
    }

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
            language: pick(self.language, &before.language, &after.language),
            volume: pick(self.volume, &before.volume, &after.volume),
            muted: pick(self.muted, &before.muted, &after.muted),
            shows_clock: pick(self.shows_clock, &before.shows_clock, &after.shows_clock),
            shows_arrows: pick(self.shows_arrows, &before.shows_arrows, &after.shows_arrows),
            keys: self.keys.with_changes(&before.keys, &after.keys),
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
            language: None,
            volume: 50,
            muted: false,
            shows_clock: false,
            shows_arrows: false,
            keys: Keymap::default(),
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
