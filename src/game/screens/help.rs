//! How to play.

use bevy::prelude::*;

use super::parts::sheet;
use crate::{
    game::{
        services::Abilities,
        settings::{ActiveSettings, Keyboard},
        ui::{Block, Captioned, Page},
    },
    storage::KeyCommand,
    text::words,
};

pub fn page(
    settings: Res<ActiveSettings>,
    keyboard: Res<Keyboard>,
    abilities: Res<Abilities>,
) -> Page {
    let keys = KeyCommand::ALL
        .map(|command| Captioned::new(command, keyboard.key_list(&settings.keys, command)));
    let menu_key = Captioned::new(words::MENU, words::KEY_ESCAPE);
    let mut blocks = vec![
        Block::Text(words::HELP_RULES),
        Block::Text(words::HELP_GOAL),
        Block::Text(words::HELP_SAVING),
        Block::Heading(words::HELP_POINTER_HEADING),
        Block::Text(words::HELP_POINTER),
        Block::Heading(words::KEYS),
        Block::Table(keys.into_iter().chain([menu_key]).collect()),
    ];
    blocks
        .extend((!keyboard.knows_slide_keys()).then_some(Block::Note(words::KEYS_UNKNOWN_LAYOUT)));
    blocks.push(Block::Note(words::HELP_SCREEN_KEYS));
    if abilities.has_gamepads {
        blocks.extend([
            Block::Heading(words::HELP_GAMEPAD_HEADING),
            Block::Text(words::HELP_GAMEPAD),
        ]);
    }
    sheet(words::HELP, blocks)
}
