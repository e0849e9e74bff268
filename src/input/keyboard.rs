//! Queues every key press, in order.

use bevy::{
    input::keyboard::{Key, KeyboardFocusLost, KeyboardInput},
    prelude::*,
};

use crate::{
    action::{Action, ActionQueue, Errand, KeyPress},
    app::FrameSystems,
};

const SHIFTS: [KeyCode; 2] = [KeyCode::ShiftLeft, KeyCode::ShiftRight];

pub fn plugin(app: &mut App) {
    // The web page counts on this order to keep a swipe and a key in theirs.
    let queue_keys = queue_keys.after(super::pointer::follow_pointers);
    app.add_systems(PreUpdate, queue_keys.in_set(FrameSystems::Input));
}

/// `ButtonInput` is a set: within a frame it loses the order of keys, and double taps.
fn queue_keys(
    mut keys: MessageReader<KeyboardInput>,
    mut focus_lost: MessageReader<KeyboardFocusLost>,
    mut held_modifiers: Local<Vec<KeyCode>>,
    mut queue: ResMut<ActionQueue>,
) {
    for key in keys.read() {
        held_modifiers.retain(|&held| held != key.key_code);
        if !key.state.is_pressed() {
            continue;
        }
        if is_modifier(key) {
            held_modifiers.push(key.key_code);
        } else if is_paste(key, &held_modifiers) {
            queue.push_back(Action::Errand(Errand::Paste));
        } else if held_modifiers.iter().all(|held| SHIFTS.contains(held)) {
            queue.push_back(Action::Key(KeyPress {
                position: key.key_code,
                letter: letter(&key.logical_key),
                shift: !held_modifiers.is_empty(),
                repeat: key.repeat,
            }));
        }
    }
    // After Alt+Tab, the release of Alt goes to another window.
    if focus_lost.read().count() > 0 {
        held_modifiers.clear();
    }
}

/// The logical key counts too, for those who have made Caps Lock a Ctrl.
fn is_modifier(key: &KeyboardInput) -> bool {
    use KeyCode::*;
    let by_position = [
        ControlLeft,
        ControlRight,
        AltLeft,
        AltRight,
        SuperLeft,
        SuperRight,
    ];
    by_position.contains(&key.key_code)
        || SHIFTS.contains(&key.key_code)
        || [Key::Control, Key::Alt, Key::Super, Key::Meta].contains(&key.logical_key)
}

fn is_paste(key: &KeyboardInput, held: &[KeyCode]) -> bool {
    use KeyCode::*;
    let is_held = matches!(held, [ControlLeft | ControlRight | SuperLeft | SuperRight]);
    is_held && !key.repeat && letter(&key.logical_key) == Some('v')
}

fn letter(key: &Key) -> Option<char> {
    match key {
        Key::Character(typed) => typed.chars().next()?.to_lowercase().next(),
        _ => None,
    }
}
