//! Asks X11, or XWayland, what the letter keys type. winit only tells that of a key once it is pressed.

use bevy::{prelude::*, window::WindowFocused};
use x11rb::protocol::xproto::ConnectionExt;
use xkeysym::Keysym;

use crate::{
    game::{core::FrameSystems, features::settings::Keyboard},
    keymap::KeyPress,
};

/// Each row of letters on a US keyboard, after the X keycode of its first key.
const ROWS: [(u8, &str); 3] = [(24, "QWERTYUIOP"), (38, "ASDFGHJKL"), (52, "ZXCVBNM")];

pub fn plugin(app: &mut App) {
    // The layout may have been changed in another window.
    let is_due = run_once.or_eager(on_message::<WindowFocused>);
    app.add_systems(
        PreUpdate,
        read_layout.run_if(is_due).in_set(FrameSystems::Devices),
    );
}

fn read_layout(mut keyboard: ResMut<Keyboard>) {
    match letter_keys() {
        Ok(keys) => keys.iter().for_each(|key| keyboard.learn(key)),
        Err(error) => log::info!("the keyboard's layout is unknown: {error}"),
    }
    log::debug!("the slide keys are {}", keyboard.slide_letters());
}

fn letter_keys() -> Result<Vec<KeyPress>> {
    let (connection, _screen) = x11rb::connect(None)?;
    let mut keys = Vec::new();
    for (first_keycode, row) in ROWS {
        let mapping = connection
            .get_keyboard_mapping(first_keycode, row.len() as u8)?
            .reply()?;
        let unshifted = mapping
            .keysyms
            .iter()
            .step_by(usize::from(mapping.keysyms_per_keycode).max(1));
        keys.extend(row.chars().zip(unshifted).map(|(name, &keysym)| KeyPress {
            position: format!("Key{name}"),
            letter: Keysym::new(keysym).key_char(),
        }));
    }
    Ok(keys)
}
