//! Rebinding keys.

use bevy::prelude::*;

use crate::{
    game::{
        app::Screen,
        screens::parts::{buttons, cancel, link, sheet},
        settings::{ActiveSettings, ChangeKeys, Keyboard},
        ui::{Block, Control, Page},
    },
    storage::{KeyCommand, KeyPress, Keymap},
    text::words,
};

pub fn page(settings: Res<ActiveSettings>, keyboard: Res<Keyboard>) -> Page {
    let row = |command: KeyCommand| Block::Entry {
        control: link(command, Screen::KeysOf(command)),
        value: keyboard.key_list(&settings.keys, command),
    };
    let reset = Control::new(words::RESET_KEYS, ChangeKeys::Reset)
        .enabled_if(settings.keys != Keymap::default());
    let mut blocks = Vec::from(KeyCommand::ALL.map(row));
    blocks.insert(blocks.len().div_ceil(2), Block::NextColumn);
    blocks.push(buttons([reset.quiet()]));
    sheet(words::KEYS, blocks)
}

pub fn command_page(
    In(command): In<KeyCommand>,
    settings: Res<ActiveSettings>,
    keyboard: Res<Keyboard>,
) -> Page {
    let add = link(words::ADD_KEY, Screen::NewKey(command)).primary();
    let remove = |name: &str| {
        Control::new(
            words::remove_key(keyboard.label(name)),
            ChangeKeys::Unbind(name.into()),
        )
    };
    let controls = [add].into_iter().chain(
        keyboard
            .working_keys(&settings.keys, command)
            .into_iter()
            .map(remove),
    );
    sheet(command, controls.map(|control| buttons([control])))
}

pub fn new_key_page(command: KeyCommand) -> Page {
    let blocks = [
        Block::Text(words::press_a_key(command)),
        Block::Note(words::FIXED_KEYS),
        buttons([cancel()]),
    ];
    sheet(words::ADD_KEY, blocks)
}

pub fn conflict_page(
    command: KeyCommand,
    other: KeyCommand,
    key: KeyPress,
    keyboard: &Keyboard,
) -> Page {
    let question = words::KeyConflict {
        key: keyboard.label(&key.name()),
        other,
        command,
    };
    let agree = Control::new(words::MOVE_KEY, ChangeKeys::Bind(command, key)).primary();
    sheet(
        words::KEY_IN_USE,
        [Block::Text(question.into()), buttons([cancel(), agree])],
    )
}
