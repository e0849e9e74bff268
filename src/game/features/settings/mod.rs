//! The player's choices: the theme, the motion, the sound, the keys and the language.
//!
//! [`ActiveSettings`] holds them. This feature applies them to the core, and `saving` stores them.

mod about;
mod appearance;
mod choices;
mod keys;
mod language;
mod language_screen;
mod screen;
#[cfg(test)]
mod tests;

use crate::game::prelude::*;

#[cfg(test)]
pub use choices::ChangeSetting;
pub use {
    choices::{ActiveSettings, SystemPreferences},
    keys::Keyboard,
    language::{LanguagePack, LanguageSource, Languages},
    screen::arrows_choice,
};

pub fn plugin(app: &mut App) {
    app.add_plugins((
        choices::plugin,
        appearance::plugin,
        keys::plugin,
        language::plugin,
        language_screen::plugin,
        about::plugin,
        screen::plugin,
    ));
    #[cfg(test)]
    tests::join_tour(app);
}
