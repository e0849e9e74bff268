//! The names of keys, as they are marked on this player's keyboard.

use std::collections::BTreeMap;

use super::{compose, phrase::Phrase, words};
use crate::keymap::{KeyCommand, KeyPress, Keymap, LAST_LATIN_LETTER};

const SLIDE_POSITIONS: [&str; 4] = ["KeyW", "KeyA", "KeyS", "KeyD"];
/// The punctuation keys of a US keyboard. Letters and digits are in their positions' names.
const US_PUNCTUATION: [(&str, char); 11] = [
    ("Backquote", '`'),
    ("Minus", '-'),
    ("Equal", '='),
    ("BracketLeft", '['),
    ("BracketRight", ']'),
    ("Backslash", '\\'),
    ("Semicolon", ';'),
    ("Quote", '\''),
    ("Comma", ','),
    ("Period", '.'),
    ("Slash", '/'),
];

/// What each position types, as far as the platform has said or the player's keys have shown.
#[derive(Clone, Debug, Default, PartialEq, serde::Deserialize)]
pub struct KeyboardLayout(BTreeMap<String, char>);

/// Whether the game's fonts have the capital of this letter.
pub fn can_be_drawn(letter: char) -> bool {
    include_str!(concat!(env!("OUT_DIR"), "/letters.txt")).contains(capital(letter))
}

/// `ß` stays as it is, since its capital would be two letters.
fn capital(letter: char) -> char {
    letter.to_uppercase().to_string().parse().unwrap_or(letter)
}

impl KeyboardLayout {
    pub fn learn(&mut self, key: &KeyPress) {
        self.0
            .extend(key.letter.map(|letter| (key.position.clone(), letter)));
    }

    /// Whether the keys in the places of W, A, S and D can be named for certain.
    pub fn knows_slide_keys(&self) -> bool {
        SLIDE_POSITIONS
            .iter()
            .all(|&position| self.0.contains_key(position))
    }

    /// WASD, or ZQSD in France.
    pub fn slide_letters(&self) -> Phrase {
        Phrase::verbatim(
            SLIDE_POSITIONS
                .iter()
                .filter_map(|position| self.marking(position))
                .collect::<String>(),
        )
    }

    /// The Latin letter or the sign on the key at a position. An unknown key is taken to be as in the US.
    fn marking(&self, position: &str) -> Option<char> {
        let typed = self
            .0
            .get(position)
            .copied()
            .filter(|&letter| letter <= LAST_LATIN_LETTER);
        let named = (position
            .strip_prefix("Key")
            .or(position.strip_prefix("Digit")))
        .and_then(|name| name.parse().ok());
        let punctuation = US_PUNCTUATION.iter().find(|&&(name, _)| name == position);
        let on_us_keyboard = named.or(punctuation.map(|&(_, sign)| sign))?;
        Some(capital(typed.unwrap_or(on_us_keyboard)))
    }

    /// A command's keys, without a letter whose key is taken by its position, as Z is in France.
    pub fn working_keys<'a>(&self, keymap: &'a Keymap, command: KeyCommand) -> Vec<&'a str> {
        let bound = KeyCommand::ALL
            .into_iter()
            .flat_map(|any| keymap.keys_of(any));
        let taken: Vec<char> = bound.filter_map(|name| self.marking(name)).collect();
        let mut keys = keymap.keys_of(command);
        keys.retain(|name| {
            !name
                .parse()
                .is_ok_and(|letter| taken.contains(&capital(letter)))
        });
        keys
    }

    pub fn key_list(&self, keymap: &Keymap, command: KeyCommand) -> Phrase {
        let labels = self
            .working_keys(keymap, command)
            .into_iter()
            .map(|name| self.label(name));
        compose::list(labels).unwrap_or(words::NO_KEY)
    }

    pub fn label(&self, name: &str) -> Phrase {
        if let Some(letter) = name.parse().ok().or_else(|| self.marking(name)) {
            return match can_be_drawn(letter) {
                true => Phrase::verbatim(capital(letter)),
                false => Phrase::verbatim(format_args!("U+{:04X}", u32::from(letter))),
            };
        }
        if let Some(key) = name.strip_prefix("Numpad") {
            return words::keypad_key(Phrase::verbatim(keypad_sign(key)));
        }
        match name {
            "ArrowLeft" => words::KEY_LEFT,
            "ArrowRight" => words::KEY_RIGHT,
            "ArrowUp" => words::KEY_UP,
            "ArrowDown" => words::KEY_DOWN,
            "Backspace" => words::KEY_BACKSPACE,
            "Delete" => words::KEY_DELETE,
            "Insert" => words::KEY_INSERT,
            "Home" => words::KEY_HOME,
            "End" => words::KEY_END,
            "PageUp" => words::KEY_PAGE_UP,
            "PageDown" => words::KEY_PAGE_DOWN,
            _ => Phrase::verbatim(name.chars().take(16).collect::<String>()),
        }
    }
}

fn keypad_sign(name: &str) -> &str {
    match name {
        "Add" => "+",
        "Subtract" => "-",
        "Multiply" => "*",
        "Divide" => "/",
        "Decimal" => ".",
        digit => digit,
    }
}

impl From<KeyCommand> for Phrase {
    fn from(command: KeyCommand) -> Self {
        match command {
            KeyCommand::Left => words::SLIDE_LEFT,
            KeyCommand::Right => words::SLIDE_RIGHT,
            KeyCommand::Up => words::SLIDE_UP,
            KeyCommand::Down => words::SLIDE_DOWN,
            KeyCommand::Undo => words::UNDO,
            KeyCommand::Redo => words::REDO,
            KeyCommand::Hint => words::HINT,
            KeyCommand::Autoplay => words::AUTOPLAY,
            KeyCommand::NewGame => words::NEW_GAME,
            KeyCommand::Mute => words::MUTE,
            KeyCommand::FullScreen => words::FULL_SCREEN,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn layout(keys: &[(&str, char)]) -> KeyboardLayout {
        KeyboardLayout(
            keys.iter()
                .map(|&(position, letter)| (position.into(), letter))
                .collect(),
        )
    }

    #[test]
    fn each_layout_is_told_the_keys_that_it_has() {
        let french = layout(&[("KeyW", 'z'), ("KeyZ", 'w')]);
        let russian = layout(&[("KeyW", 'ц'), ("KeyZ", 'я')]);
        let list = |layout: &KeyboardLayout, command| {
            layout.key_list(&Keymap::default(), command).to_string()
        };
        assert_eq!(list(&french, KeyCommand::Up), "up arrow, Z, K, keypad 8");
        assert_eq!(list(&french, KeyCommand::Undo), "U, Backspace");
        assert_eq!(list(&russian, KeyCommand::Up), "up arrow, W, K, keypad 8");
        assert_eq!(list(&russian, KeyCommand::Undo), "U, Z, Backspace");
    }

    #[test]
    fn every_key_has_a_true_name_that_the_fonts_can_draw() {
        let labels = ["г", "ß", "é", "ω", "س", "BracketLeft", "F2", "NumpadAdd"]
            .map(|name| KeyboardLayout::default().label(name).to_string());
        assert_eq!(
            labels,
            ["Г", "ß", "É", "Ω", "U+0633", "[", "F2", "keypad +"]
        );
    }
}
