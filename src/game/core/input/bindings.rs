//! Gives each key and each gamepad button its usual signal.

use bevy::prelude::*;

use super::{
    raw::{Chord, Input, KeyInput, KeyKind},
    router::{RouteInput, RouteSystems, Routing},
    signal::Signal,
};
use crate::keymap::{KeyCommand, Keymap};

pub fn plugin(app: &mut App) {
    app.init_resource::<KeyBindings>()
        .add_systems(RouteInput, bind.in_set(RouteSystems::Bind));
}

/// The keys of each command. By default the arrows, WASD and HJKL slide.
#[derive(Resource, Default, PartialEq)]
pub struct KeyBindings(pub Keymap);

fn bind(mut routing: Routing, bindings: Res<KeyBindings>) {
    routing.capture_key(|key| match bindings.0.command_of(&key.press) {
        _ if key.kind == KeyKind::Reserved => None,
        Some(command) => (!key.is_repeat || command.repeats()).then_some(Signal::Command(command)),
        None => (!key.is_repeat).then_some(Signal::Unbound),
    });
    routing.capture(|input| match input {
        Input::Key(key) => of_fixed_key(key),
        Input::Pad(button) => Some(of_pad_button(*button)),
        _ => None,
    });
}

/// The signals that no binding changes: Enter, Space, Esc, and the usual shortcuts for undo and redo.
fn of_fixed_key(key: &KeyInput) -> Option<Signal> {
    Some(match (key.chord, key.press.latin_letter()) {
        (Chord::Control, Some('z')) => Signal::Command(KeyCommand::Undo),
        (Chord::Control, Some('y')) | (Chord::ControlShift, Some('z')) => {
            Signal::Command(KeyCommand::Redo)
        }
        (Chord::None | Chord::Shift, _) if !key.is_repeat => match key.press.position.as_str() {
            "Enter" | "NumpadEnter" | "Space" => Signal::Confirm,
            "Escape" => Signal::Back,
            _ => return None,
        },
        _ => return None,
    })
}

fn of_pad_button(button: GamepadButton) -> Signal {
    use GamepadButton::*;
    match button {
        DPadLeft => Signal::Command(KeyCommand::Left),
        DPadRight => Signal::Command(KeyCommand::Right),
        DPadUp => Signal::Command(KeyCommand::Up),
        DPadDown => Signal::Command(KeyCommand::Down),
        South => Signal::Confirm,
        East | Start => Signal::Back,
        West => Signal::Command(KeyCommand::Undo),
        North => Signal::Command(KeyCommand::Hint),

        _ => Signal::Unbound,
    }
}
