//! Which keys each command has.
//!
//! A key is named by the one character that it types, or else by its position, such as `KeyW`.
//! WASD goes by position, so it is ZQSD on a French keyboard. Mnemonics go by their letter.

use crate::{
    action::{Action, KeyPress},
    coaching::Pace,
    preferences::Setting,
    rules::Direction,
    storage::{Command, Command::*, Settings},
    words,
};

pub const COMMANDS: [Command; 11] = [
    Left, Right, Up, Down, Undo, Redo, Hint, Autoplay, NewGame, Mute, FullScreen,
];

impl Command {
    fn usual_keys(self) -> &'static [&'static str] {
        match self {
            Left => &["ArrowLeft", "KeyA", "h", "Numpad4"],
            Right => &["ArrowRight", "KeyD", "l", "Numpad6"],
            Up => &["ArrowUp", "KeyW", "k", "Numpad8"],
            Down => &["ArrowDown", "KeyS", "j", "Numpad2"],
            Undo => &["u", "z", "Backspace"],
            Redo => &["r", "y"],
            Hint => &["c", "?"],
            Autoplay => &["p"],
            NewGame => &["n"],
            Mute => &["m"],
            FullScreen => &["f", "F11"],
        }
    }

    pub fn name(self) -> &'static str {
        match self {
            Left => words::SLIDE_LEFT,
            Right => words::SLIDE_RIGHT,
            Up => words::SLIDE_UP,
            Down => words::SLIDE_DOWN,
            Undo => words::UNDO,
            Redo => words::REDO,
            Hint => words::HINT,
            Autoplay => words::AUTOPLAY,
            NewGame => words::NEW_GAME,
            Mute => words::MUTE,
            FullScreen => words::FULL_SCREEN,
        }
    }

    pub fn action(self) -> Action {
        let shortcut = |action: Action| Action::Shortcut(Box::new(action));
        match self {
            Left | Right | Up | Down => Action::Steer(Direction::ALL[self as usize]),
            Undo => shortcut(Action::Undo),
            Redo => shortcut(Action::Redo),
            Hint => shortcut(Action::Hint),
            Autoplay => shortcut(Action::Autoplay(Pace::Slow)),
            NewGame => shortcut(Action::NewGame(None)),
            Mute => Action::Set(Setting::ToggleMute),
            FullScreen => Action::Set(Setting::ToggleFullScreen),
        }
    }

    pub fn repeats(self) -> bool {
        self <= Redo
    }
}

impl KeyPress {
    /// By position, then by letter.
    fn names(self) -> impl Iterator<Item = String> {
        [format!("{:?}", self.position)]
            .into_iter()
            .chain(self.letter.map(String::from))
    }

    /// The name that a new binding gets. The keypad is told apart from the row of digits.
    pub fn name(self) -> String {
        let position = format!("{:?}", self.position);
        let letter = self.letter.filter(|_| !position.starts_with("Numpad"));
        letter.map_or(position, String::from)
    }
}

impl Settings {
    pub fn keys_of(&self, command: Command) -> Vec<String> {
        let usual = || {
            command
                .usual_keys()
                .iter()
                .map(|&name| name.to_owned())
                .collect()
        };
        self.keys.get(&command).cloned().unwrap_or_else(usual)
    }

    pub fn command_of(&self, key: KeyPress) -> Option<Command> {
        let has = |command: Command, name: &String| match self.keys.get(&command) {
            Some(chosen) => chosen.contains(name),
            None => command.usual_keys().contains(&name.as_str()),
        };
        key.names()
            .find_map(|name| COMMANDS.into_iter().find(|&command| has(command, &name)))
    }

    /// Takes the key from any other command.
    pub fn bind(&mut self, command: Command, key: KeyPress) {
        for other in COMMANDS {
            key.names().for_each(|name| self.unbind(other, &name));
        }
        let keys = [self.keys_of(command), vec![key.name()]].concat();
        self.keys.insert(command, keys);
    }

    pub fn unbind(&mut self, command: Command, name: &str) {
        let mut keys = self.keys_of(command);
        if keys.extract_if(.., |key| key == name).count() > 0 {
            self.keys.insert(command, keys);
        }
    }

    /// For a player to read.
    pub fn key_list(&self, command: Command) -> String {
        let labels: Vec<String> = self
            .keys_of(command)
            .iter()
            .map(|name| key_label(name))
            .collect();
        if labels.is_empty() {
            words::NO_KEY.into()
        } else {
            labels.join(", ")
        }
    }
}

pub fn key_label(name: &str) -> String {
    let arrow = |way: &Direction| name.strip_prefix("Arrow") == Some(&format!("{way:?}"));
    match (
        Direction::ALL.into_iter().find(arrow),
        name.strip_prefix("Numpad"),
    ) {
        (Some(direction), _) => words::arrow_key(direction.name()),
        (_, Some(key)) => words::keypad_key(key),
        _ if name.chars().count() == 1 => name.to_uppercase(),
        _ => words::shortened(name.trim_start_matches("Key"), 16),
    }
}
