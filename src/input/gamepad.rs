//! Gamepads: one action for each push of the D-pad, a stick or a button.

use bevy::{input::gamepad::RawGamepadEvent, prelude::*};

use crate::{
    action::{Action, ActionQueue},
    app::FrameSystems,
    storage::Command,
};

/// A stick or a button counts once past the first, and not again until it is back under the second.
const PUSHED: f32 = 0.6;
const RELEASED: f32 = 0.3;

pub fn plugin(app: &mut App) {
    app.add_systems(PreUpdate, queue_pushes.in_set(FrameSystems::Input));
}

#[derive(Default)]
struct Pad {
    held: Vec<GamepadButton>,
    sticks: [Stick; 2],
}

#[derive(Default)]
struct Stick {
    tilt: Vec2,
    is_pushed: bool,
}

/// Raw messages keep their order, and need no pad to have been announced first.
fn queue_pushes(
    mut events: MessageReader<RawGamepadEvent>,
    mut pads: Local<bevy::ecs::entity::EntityHashMap<Pad>>,
    mut queue: ResMut<ActionQueue>,
) {
    for event in events.read() {
        queue.extend(match event {
            RawGamepadEvent::Button(change) => pads
                .entry(change.gamepad)
                .or_default()
                .press(change.button, change.value),
            RawGamepadEvent::Axis(change) => pads
                .entry(change.gamepad)
                .or_default()
                .tilt(change.axis, change.value),
            RawGamepadEvent::Connection(change) => pads.remove(&change.gamepad).and(None),
        });
    }
}

impl Pad {
    fn press(&mut self, button: GamepadButton, value: f32) -> Option<Action> {
        use GamepadButton::*;
        if value < RELEASED {
            self.held.retain(|&held| held != button);
        }
        if value < PUSHED || self.held.contains(&button) {
            return None;
        }
        self.held.push(button);
        Some(match button {
            DPadLeft => Command::Left.action(),
            DPadRight => Command::Right.action(),
            DPadUp => Command::Up.action(),
            DPadDown => Command::Down.action(),
            South => Action::Confirm,
            East | Start => Action::Back,
            West => Command::Undo.action(),
            North => Command::Hint.action(),
            LeftTrigger => Action::FocusPrevious,
            RightTrigger => Action::FocusNext,
            _ => Action::Nothing,
        })
    }

    fn tilt(&mut self, axis: GamepadAxis, value: f32) -> Option<Action> {
        use GamepadAxis::*;
        let index = [LeftStickX, LeftStickY, RightStickX, RightStickY]
            .iter()
            .position(|&a| a == axis)?;
        let stick = &mut self.sticks[index / 2];
        stick.tilt[index % 2] = value;
        let (Vec2 { x, y }, reach) = (stick.tilt, stick.tilt.length());
        let was_pushed = stick.is_pushed;
        stick.is_pushed = reach > if was_pushed { RELEASED } else { PUSHED };
        let command = match x.abs() > y.abs() {
            true if x < 0.0 => Command::Left,
            true => Command::Right,
            false if y > 0.0 => Command::Up,
            false => Command::Down,
        };
        (stick.is_pushed && !was_pushed).then(|| command.action())
    }
}
