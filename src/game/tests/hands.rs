//! A player's hands: keys, fingers, the mouse and a gamepad.

use bevy::{
    input::{
        ButtonState,
        gamepad::{RawGamepadAxisChangedEvent, RawGamepadButtonChangedEvent, RawGamepadEvent},
        keyboard::{Key, KeyboardInput, NativeKey},
        mouse::{MouseButtonInput, MouseScrollUnit, MouseWheel},
        touch::TouchPhase,
    },
    window::{WindowEvent, WindowResized},
};

use super::rig::Rig;
use crate::game::{features::importing::Receive, prelude::*};

/// Longer than a double tap.
const BETWEEN_TAPS: Duration = Duration::from_millis(450);

pub fn arrow(direction: Direction) -> KeyCode {
    use KeyCode::*;
    [ArrowLeft, ArrowRight, ArrowUp, ArrowDown][direction as usize]
}

impl Rig {
    pub fn pad(&mut self, button: GamepadButton) {
        for value in [1.0, 0.0] {
            let change = RawGamepadButtonChangedEvent::new(Entity::PLACEHOLDER, button, value);
            self.app
                .world_mut()
                .write_message(RawGamepadEvent::from(change));
        }
        self.frame(16);
    }

    pub fn stick(&mut self, axis: GamepadAxis, value: f32) {
        let change = RawGamepadAxisChangedEvent::new(Entity::PLACEHOLDER, axis, value);
        self.app
            .world_mut()
            .write_message(RawGamepadEvent::from(change));
    }

    pub fn resize(&mut self, width: f32, height: f32) {
        let (world, window) = (self.app.world_mut(), self.window);
        let mut component = world.get_mut::<Window>(window).unwrap();
        component.resolution.set(width, height);
        world.write_message(WindowResized {
            window,
            width,
            height,
        });
    }

    pub fn key_message(&mut self, code: KeyCode, typed: &str, state: ButtonState, repeat: bool) {
        let logical_key = match typed {
            "" => Key::Unidentified(NativeKey::Unidentified),
            _ => Key::Character(typed.into()),
        };
        self.send(KeyboardInput {
            key_code: code,
            logical_key,
            state,
            text: None,
            repeat,
            window: self.window,
        });
    }

    /// A press and a release, for the next frame.
    pub fn queue_key(&mut self, code: KeyCode, typed: &str) {
        self.key_message(code, typed, ButtonState::Pressed, false);
        self.key_message(code, typed, ButtonState::Released, false);
    }

    pub fn key(&mut self, code: KeyCode) {
        self.queue_key(code, "");
        self.frame(16);
    }

    /// A letter, from a key whose position means nothing.
    pub fn letter(&mut self, typed: &str) {
        self.queue_key(KeyCode::IntlRo, typed);
        self.frame(16);
    }

    pub fn play(&mut self, direction: Direction) {
        self.key(arrow(direction));
    }

    pub fn play_all(&mut self, moves: &[Direction]) {
        for &direction in moves {
            self.queue_key(arrow(direction), "");
        }
        self.frame(16);
    }

    pub fn act(&mut self, intent: impl Into<Intent>) {
        self.app
            .world_mut()
            .resource_mut::<InputQueue>()
            .push_back(Input::request(intent));
        self.frame(16);
    }

    /// As the platform does for pasted text and dropped files.
    pub fn receive(&mut self, text: impl AsRef<[u8]>) {
        self.act(Receive(text.as_ref().into()));
    }

    /// Taps its way through these controls.
    pub fn visit(&mut self, labels: &[&str]) {
        labels.iter().for_each(|label| self.tap(label));
    }

    pub fn send(&mut self, event: impl Into<WindowEvent>) {
        self.app.world_mut().write_message(event.into());
    }

    pub fn touch(&mut self, id: u64, phase: TouchPhase, position: Vec2) {
        let (window, force) = (self.window, None);
        self.send(TouchInput {
            phase,
            position,
            window,
            force,
            id,
        });
    }

    pub fn swipe(&mut self, from: Vec2, to: Vec2) {
        self.touch(1, TouchPhase::Started, from);
        self.touch(1, TouchPhase::Moved, from.midpoint(to));
        self.touch(1, TouchPhase::Ended, to);
        self.frame(16);
    }

    pub fn mouse_drag(&mut self, from: Vec2, to: Vec2) {
        let (window, button, delta) = (self.window, MouseButton::Left, None);
        for (position, state) in [(from, ButtonState::Pressed), (to, ButtonState::Released)] {
            self.send(CursorMoved {
                window,
                position,
                delta,
            });
            self.send(MouseButtonInput {
                button,
                state,
                window,
            });
        }
        self.frame(16);
    }

    /// Scrolls to the control, and taps it.
    pub fn tap(&mut self, label: &str) {
        self.pause(BETWEEN_TAPS);
        self.frame(16);
        let window = self.app.world().get::<Window>(self.window).unwrap().size();
        let layout = *self.get::<Layout>();
        let view = match self.page().kind {
            PageKind::Study => Rect::from_corners(
                layout.dock.min * layout.scale,
                layout.dock.max * layout.scale,
            ),
            _ => Rect::new(0.0, 70.0, window.x, window.y),
        };
        let centre = self.area_of(label).center();
        if !(view.min.y..view.max.y).contains(&centre.y) && label != "Back" {
            self.send(MouseWheel {
                unit: MouseScrollUnit::Pixel,
                x: 0.0,
                y: view.center().y - centre.y,
                window: self.window,
                phase: TouchPhase::Moved,
            });
            self.frame(16);
        }
        let centre = self.area_of(label).center();
        self.swipe(centre, centre);
    }

    /// Tabs to a control, and presses it.
    pub fn press(&mut self, label: &str) {
        for _ in 0..=self.page().controls().count() {
            self.key(KeyCode::Tab);
            if self.focused().starts_with(label) {
                return self.key(KeyCode::Enter);
            }
        }
        panic!("no {label:?} in:\n{}", self.words());
    }
}
