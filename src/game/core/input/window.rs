//! Queues the window's keys, mouse and fingers.
//!
//! `WindowEvent` has them all in one order. `ButtonInput` is a set, which within a frame loses the
//! order of keys, and double taps.

use bevy::{
    input::{
        keyboard::{Key, KeyboardInput},
        mouse::MouseScrollUnit,
        touch::TouchPhase,
    },
    prelude::*,
    window::WindowEvent,
};

use super::raw::{Chord, Input, InputQueue, KeyInput, KeyKind, Phase, PointerInput};
use crate::{game::core::app::FrameSystems, keymap::KeyPress};

/// The scroll for one line of a mouse wheel, in logical pixels.
const WHEEL_LINE: f32 = 48.0;

pub fn plugin(app: &mut App) {
    app.add_systems(PreUpdate, queue_window_input.in_set(FrameSystems::Devices));
}

pub fn queue_window_input(
    mut events: MessageReader<WindowEvent>,
    time: Res<Time<Real>>,
    mut modifiers: Local<Modifiers>,
    mut cursor: Local<Vec2>,
    mut queue: ResMut<InputQueue>,
) {
    let pointer = |finger, phase, at| {
        Some(Input::Pointer(PointerInput {
            finger,
            phase,
            at,
            time: time.elapsed(),
        }))
    };
    for event in events.read() {
        queue.extend(match event {
            WindowEvent::KeyboardInput(key) => modifiers
                .follow(key)
                .map(|chord| Input::Key(key_input(key, chord))),
            // After Alt+Tab, the release of Alt goes to another window.
            WindowEvent::KeyboardFocusLost(_) => {
                modifiers.0.clear();
                None
            }
            WindowEvent::CursorMoved(moved) => {
                *cursor = moved.position;
                pointer(None, Phase::Move, *cursor)
            }
            WindowEvent::CursorLeft(_) => pointer(None, Phase::Leave, *cursor),
            WindowEvent::MouseButtonInput(input) if input.button == MouseButton::Left => pointer(
                None,
                if input.state.is_pressed() {
                    Phase::Down
                } else {
                    Phase::Up
                },
                *cursor,
            ),
            WindowEvent::MouseWheel(wheel) => Some(Input::Wheel(match wheel.unit {
                MouseScrollUnit::Line => -wheel.y * WHEEL_LINE,
                MouseScrollUnit::Pixel => -wheel.y,
            })),
            WindowEvent::TouchInput(touch) => {
                let phase = match touch.phase {
                    TouchPhase::Started => Phase::Down,
                    TouchPhase::Moved => Phase::Move,
                    TouchPhase::Ended => Phase::Up,
                    TouchPhase::Canceled => Phase::Cancel,
                };
                pointer(Some(touch.id), phase, touch.position)
            }
            _ => None,
        });
    }
}

fn key_input(key: &KeyboardInput, chord: Chord) -> KeyInput {
    let letter = match &key.logical_key {
        Key::Character(typed) => typed.to_lowercase().chars().next(),
        _ => None,
    };
    KeyInput {
        press: KeyPress {
            position: format!("{:?}", key.key_code),
            letter,
        },
        kind: if matches!(key.logical_key, Key::Dead(_)) {
            KeyKind::Dead
        } else {
            KeyKind::Ordinary
        },
        chord,
        is_repeat: key.repeat,
    }
}

/// The modifier keys that are down, and what each would be alone.
#[derive(Default)]
pub struct Modifiers(Vec<(KeyCode, Chord)>);

impl Modifiers {
    /// Keeps track of the modifier keys. For a press of any other key, returns the chord that goes with it.
    fn follow(&mut self, key: &KeyboardInput) -> Option<Chord> {
        use KeyCode::*;
        self.0.retain(|&(held, _)| held != key.key_code);
        // The logical key counts too, for those who have made Caps Lock a Ctrl.
        let modifier = match (key.key_code, &key.logical_key) {
            _ if !key.state.is_pressed() => return None,
            (ShiftLeft | ShiftRight, _) => Chord::Shift,
            (ControlLeft | ControlRight | SuperLeft | SuperRight, _)
            | (_, Key::Control | Key::Super | Key::Meta) => Chord::Control,
            (AltLeft | AltRight, _) | (_, Key::Alt) => Chord::Other,
            _ => {
                let is_held = |chord| self.0.iter().any(|&(_, held)| held == chord);
                return Some(match (is_held(Chord::Control), is_held(Chord::Shift)) {
                    _ if is_held(Chord::Other) => Chord::Other,
                    (true, true) => Chord::ControlShift,
                    (true, false) => Chord::Control,
                    (false, true) => Chord::Shift,
                    (false, false) => Chord::None,
                });
            }
        };
        self.0.push((key.key_code, modifier));
        None
    }
}
