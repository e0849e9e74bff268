//! Which keys each command has.
//!
//! A key is named by the one character that it types, or else by its position, such as `KeyW`.
//! WASD goes by position, so it is ZQSD on a French keyboard. Mnemonics go by their letter.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

/// The last letter of Unicode's Latin Extended-A, after which other scripts begin.
pub const LAST_LATIN_LETTER: char = 'ž';

/// Something that a key can be bound to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum KeyCommand {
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

impl KeyCommand {
    pub const SLIDES: [Self; 4] = [Self::Up, Self::Left, Self::Down, Self::Right];
    pub const ALL: [Self; 11] = {
        use KeyCommand::*;
        [
            Left, Right, Up, Down, Undo, Redo, Hint, Autoplay, NewGame, Mute, FullScreen,
        ]
    };

    fn usual_keys(self) -> &'static [&'static str] {
        match self {
            Self::Left => &["ArrowLeft", "KeyA", "h", "Numpad4"],
            Self::Right => &["ArrowRight", "KeyD", "l", "Numpad6"],
            Self::Up => &["ArrowUp", "KeyW", "k", "Numpad8"],
            Self::Down => &["ArrowDown", "KeyS", "j", "Numpad2"],
            Self::Undo => &["u", "z", "Backspace"],
            Self::Redo => &["r", "y"],
            Self::Hint => &["c", "?"],
            Self::Autoplay => &["p"],
            Self::NewGame => &["n"],
            Self::Mute => &["m"],
            Self::FullScreen => &["f", "F11"],
        }
    }

    /// Whether holding the key does it again and again.
    pub fn repeats(self) -> bool {
        Self::SLIDES.contains(&self) || matches!(self, Self::Undo | Self::Redo)
    }
}

/// A key, as a player's keyboard reports it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct KeyPress {
    /// The name of the key's place, as in the browser's `KeyboardEvent.code`.
    pub position: String,
    /// What the key types in the player's layout, in lower case.
    pub letter: Option<char>,
}

impl KeyPress {
    /// The Latin letter that the key is marked with. A layout of another script types none, and
    /// its keys are marked as on a US keyboard.
    pub fn latin_letter(&self) -> Option<char> {
        let by_position = || {
            self.position
                .strip_prefix("Key")?
                .to_lowercase()
                .parse()
                .ok()
        };
        self.letter
            .filter(char::is_ascii)
            .or_else(|| self.letter.and(by_position()))
    }

    /// Every name that a binding could know it by, the strongest first.
    fn names(&self) -> impl Iterator<Item = String> {
        let letters = [self.letter, self.latin_letter()].into_iter().flatten();
        [self.position.clone()]
            .into_iter()
            .chain(letters.map(String::from))
    }

    /// The name that a new binding gets. The keypad is told apart from the row of digits.
    pub fn name(&self) -> String {
        let letter = self.letter.filter(|_| !self.position.starts_with("Numpad"));
        letter.map_or_else(|| self.position.clone(), String::from)
    }
}

/// The keys of each command. Only the commands whose keys are not the usual ones are stored.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Keymap(BTreeMap<KeyCommand, Vec<String>>);

impl Keymap {
    pub fn is_usual(&self, command: KeyCommand) -> bool {
        !self.0.contains_key(&command)
    }

    pub fn keys_of(&self, command: KeyCommand) -> Vec<&str> {
        match self.0.get(&command) {
            Some(chosen) => chosen.iter().map(String::as_str).collect(),
            None => command.usual_keys().to_vec(),
        }
    }

    pub fn command_of(&self, key: &KeyPress) -> Option<KeyCommand> {
        key.names().find_map(|name| self.command_named(&name))
    }

    pub fn command_named(&self, name: &str) -> Option<KeyCommand> {
        (KeyCommand::ALL.into_iter()).find(|&command| self.keys_of(command).contains(&name))
    }

    /// Takes the key from any other command.
    pub fn bind(&mut self, command: KeyCommand, key: &KeyPress) {
        key.names().for_each(|name| self.unbind(&name));
        self.add(command, &key.name());
    }

    pub fn unbind(&mut self, name: &str) {
        for command in KeyCommand::ALL {
            let mut keys = self.keys_of(command);
            keys.retain(|&key| key != name);
            self.set(command, keys.into_iter().map(String::from).collect());
        }
    }

    /// Makes the changes that led from `before` to `after`, key by key.
    pub fn with_changes(mut self, before: &Self, after: &Self) -> Self {
        for command in KeyCommand::ALL {
            let (old, new) = (before.keys_of(command), after.keys_of(command));
            for &name in old.iter().filter(|name| !new.contains(name)) {
                if self.command_named(name) == Some(command) {
                    self.unbind(name);
                }
            }
            for &name in new.iter().filter(|name| !old.contains(name)) {
                self.add(command, name);
            }
        }
        self
    }

    fn add(&mut self, command: KeyCommand, name: &str) {
        if self.command_named(name) != Some(command) {
            self.unbind(name);
            let keys = self.keys_of(command).into_iter().chain([name]);
            self.set(command, keys.map(String::from).collect());
        }
    }

    fn set(&mut self, command: KeyCommand, keys: Vec<String>) {
        let usual = command.usual_keys();
        match keys.len() == usual.len()
            && usual.iter().all(|&name| keys.iter().any(|key| key == name))
        {
            true => self.0.remove(&command),
            false => self.0.insert(command, keys),
        };
    }
}

#[cfg(test)]
mod tests {
    use super::{KeyCommand::*, *};

    fn key(position: &str, letter: char) -> KeyPress {
        KeyPress {
            position: position.into(),
            letter: Some(letter),
        }
    }

    fn with(command: KeyCommand, key: &KeyPress) -> Keymap {
        let mut keymap = Keymap::default();
        keymap.bind(command, key);
        keymap
    }

    #[test]
    fn other_scripts_go_by_position_and_latin_layouts_by_letter() {
        let usual = Keymap::default();
        assert_eq!(usual.command_of(&key("KeyU", 'г')), Some(Undo));
        assert_eq!(usual.command_of(&key("KeyF", 'u')), Some(Undo));
        assert_eq!(usual.command_of(&key("KeyU", 'g')), None);
        assert_eq!(
            with(Hint, &key("KeyU", 'г')).command_of(&key("KeyU", 'г')),
            Some(Hint)
        );
    }

    #[test]
    fn two_windows_changes_merge_and_the_later_one_has_a_contested_key() {
        let (usual, x, q) = (Keymap::default(), key("KeyX", 'x'), key("KeyQ", 'q'));
        let both = with(Undo, &x).with_changes(&usual, &with(Undo, &q));
        assert_eq!([&x, &q].map(|key| both.command_of(key)), [Some(Undo); 2]);
        let contested = with(Undo, &x).with_changes(&usual, &with(Hint, &x));
        assert_eq!(contested, with(Hint, &x));
        let reset = with(Undo, &key("KeyA", 'a'));
        assert_eq!(reset.clone().with_changes(&reset, &usual), usual);
    }
}
