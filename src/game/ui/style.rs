//! Turns phrases into text on the screen. [`Style`] adds the player's language to the core's [`Look`].

use bevy::{ecs::system::SystemParam, prelude::*};

use super::letters::Letters;
use crate::{
    game::core::*,
    text::{Language, Phrase},
};

// Font sizes, in the layout's units.
pub const TITLE: f32 = 24.0;
pub const HEADLINE: f32 = 21.0;
pub const HEADING: f32 = 17.0;
pub const BODY: f32 = 15.0;
pub const SMALL: f32 = 13.0;
pub const TINY: f32 = 11.0;

/// Puts phrases into the player's language.
#[derive(Resource, Deref)]
pub struct Translator(pub Language);

/// How something is judged, which gives it a colour. Its words always say the same.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tone {
    Plain,
    Good,
    Bad,
}

impl Theme {
    pub(crate) fn toned(&self, tone: Tone) -> Color {
        match tone {
            Tone::Plain => self.quiet_ink,
            Tone::Good => self.success,
            Tone::Bad => self.danger,
        }
    }
}

#[derive(SystemParam, Deref)]
pub struct Style<'w> {
    #[deref]
    look: Look<'w>,
    letters: Res<'w, Letters>,
    translator: Res<'w, Translator>,
}

impl Style<'_> {
    pub fn is_changed(&self) -> bool {
        self.look.is_changed() || self.translator.is_changed() || self.letters.is_changed()
    }

    pub fn bold(&self, phrase: &Phrase, size: f32, ink: Color) -> StyledText {
        self.text(self.say(phrase), FontWeight::BOLD, size, ink)
    }

    pub fn regular(&self, phrase: &Phrase, size: f32, ink: Color) -> StyledText {
        self.text(self.say(phrase), FontWeight::NORMAL, size, ink)
    }

    /// A number in bold, at the largest size up to `largest` that fits a width.
    pub fn number(&self, number: &Phrase, width: f32, largest: f32, ink: Color) -> StyledText {
        self.bold(
            number,
            size_to_fit(&self.translator.say(number), width, largest),
            ink,
        )
    }

    fn say(&self, phrase: &Phrase) -> String {
        with_whole_words(&self.letters.drawable(&self.translator.say(phrase)))
    }
}

/// Joins the syllables of each Korean word, since the shaper would end a line after any of them.
fn with_whole_words(text: &str) -> String {
    let is_hangul = |letter: char| ('가'..='힣').contains(&letter);
    let (mut joined, mut last) = (String::new(), ' ');
    for letter in text.chars() {
        if (is_hangul(last) || is_hangul(letter)) && last != ' ' && letter != ' ' {
            joined.push('\u{2060}');
        }
        joined.push(letter);
        last = letter;
    }
    joined
}
