//! Rebinding keys.

use super::{Facts, Screen, sheet};
use crate::{
    action::{Action, KeyChange, KeyPress},
    input::keymap::{COMMANDS, key_label},
    storage::Command,
    widgets::{Block, Control, Page},
    words,
};

pub fn page(facts: &Facts) -> Page {
    let row = |command: Command| {
        let open = Control::new(command.name(), Action::Open(Screen::KeysOf(command)));
        Block::Entry(open, facts.settings.key_list(command))
    };
    let reset = Control::new(words::RESET_KEYS, Action::ChangeKeys(KeyChange::Reset));
    let reset = Block::Buttons(vec![reset.enabled_if(!facts.settings.keys.is_empty())]);
    sheet(words::KEYS, COMMANDS.map(row).into_iter().chain([reset]))
}

pub fn command_page(facts: &Facts, command: Command) -> Page {
    let add = Control::new(words::ADD_KEY, Action::Open(Screen::NewKey(command))).primary();
    let remove = |name: String| {
        let label = words::remove_key(key_label(&name));
        Control::new(label, Action::ChangeKeys(KeyChange::Remove(command, name)))
    };
    let buttons = [add]
        .into_iter()
        .chain(facts.settings.keys_of(command).into_iter().map(remove));
    sheet(
        command.name(),
        buttons.map(|button| Block::Buttons(vec![button])),
    )
}

pub fn new_key_page(command: Command) -> Page {
    let cancel = Block::Buttons(vec![Control::new(words::CANCEL, Action::Close)]);
    let blocks = [
        Block::Text(words::press_a_key(command.name())),
        Block::Note(words::FIXED_KEYS.into()),
        cancel,
    ];
    sheet(words::ADD_KEY, blocks)
}

pub fn conflict_page(command: Command, other: Command, key: KeyPress) -> Page {
    let buttons = vec![
        Control::new(words::CANCEL, Action::Close),
        Control::new(
            words::MOVE_KEY,
            Action::ChangeKeys(KeyChange::Add(command, key)),
        )
        .primary(),
    ];
    let question = words::key_conflict(command.name(), key_label(&key.name()), other.name());
    sheet(
        words::KEY_IN_USE,
        [Block::Text(question), Block::Buttons(buttons)],
    )
}
