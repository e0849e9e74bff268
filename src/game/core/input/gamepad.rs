//! Queues one input for each push of a gamepad's D-pad, stick or button.

use bevy::{
    ecs::entity::EntityHashMap, input::gamepad::RawGamepadEvent, prelude::*, window::PrimaryWindow,
};

use super::{
    raw::{Input, InputQueue},
    window::queue_window_input,
};
use crate::game::core::app::FrameSystems;

/// A stick or a button counts once when it passes `PUSHED`, and not again until it is back under `RELEASED`.
const PUSHED: f32 = 0.6;
const RELEASED: f32 = 0.3;

pub fn plugin(app: &mut App) {
    app.add_systems(
        PreUpdate,
        queue_pushes
            .after(queue_window_input)
            .in_set(FrameSystems::Devices),
    );
}

#[derive(Default)]
struct Pad {
    held: Vec<GamepadButton>,
    left: Stick,
    right: Stick,
}

#[derive(Default)]
struct Stick {
    tilt: Vec2,
    is_pushed: bool,
}

/// Reads Bevy's raw messages, which keep their order and need no pad to have been announced first.
fn queue_pushes(
    mut events: MessageReader<RawGamepadEvent>,
    window: Single<&Window, With<PrimaryWindow>>,
    mut pads: Local<EntityHashMap<Pad>>,
    mut queue: ResMut<InputQueue>,
) {
    // Every program hears every gamepad. On the web the canvas never has the focus, and the page
    // checks for itself.
    let is_for_us = window.focused || cfg!(target_arch = "wasm32");
    for event in events.read() {
        let pushed = match event {
            RawGamepadEvent::Button(change) => pads
                .entry(change.gamepad)
                .or_default()
                .press(change.button, change.value),
            RawGamepadEvent::Axis(change) => pads
                .entry(change.gamepad)
                .or_default()
                .tilt(change.axis, change.value),
            RawGamepadEvent::Connection(change) => pads.remove(&change.gamepad).and(None),
        };
        queue.extend(pushed.filter(|_| is_for_us).map(Input::Pad));
    }
}

impl Pad {
    fn press(&mut self, button: GamepadButton, value: f32) -> Option<GamepadButton> {
        if value < RELEASED {
            self.held.retain(|&held| held != button);
        }
        if value < PUSHED || self.held.contains(&button) {
            return None;
        }
        self.held.push(button);
        Some(button)
    }

    fn tilt(&mut self, axis: GamepadAxis, value: f32) -> Option<GamepadButton> {
        let (tilt, stick) = match axis {
            GamepadAxis::LeftStickX => (self.left.tilt.with_x(value), &mut self.left),
            GamepadAxis::LeftStickY => (self.left.tilt.with_y(value), &mut self.left),
            GamepadAxis::RightStickX => (self.right.tilt.with_x(value), &mut self.right),
            GamepadAxis::RightStickY => (self.right.tilt.with_y(value), &mut self.right),
            _ => return None,
        };
        let was_pushed = stick.is_pushed;
        *stick = Stick {
            tilt,
            is_pushed: tilt.length() > if was_pushed { RELEASED } else { PUSHED },
        };
        (stick.is_pushed && !was_pushed).then_some(match tilt.x.abs() > tilt.y.abs() {
            true if tilt.x < 0.0 => GamepadButton::DPadLeft,
            true => GamepadButton::DPadRight,
            false if tilt.y > 0.0 => GamepadButton::DPadUp,
            false => GamepadButton::DPadDown,
        })
    }
}
