//! The player's choices, and changing them.

mod choices;
mod keys;
mod language;

use bevy::prelude::*;

pub use {
    choices::{ActiveSettings, ChangeSetting, SystemPreferences},
    keys::{ChangeKeys, Keyboard},
    language::{ChooseLanguage, LanguagePack, LanguageSource, Languages},
};

pub fn plugin(app: &mut App) {
    app.add_plugins((choices::plugin, keys::plugin, language::plugin));
}
