//! The mouse and fingers: taps on controls, swipes, and drags that scroll or move a slider.

use bevy::{
    ecs::system::SystemParam,
    input::{mouse::MouseScrollUnit, touch::TouchPhase},
    prelude::*,
    window::WindowEvent,
};

use crate::{
    action::{Action, ActionQueue},
    app::FrameSystems,
    rules::Direction,
    widgets::{Controls, Page, PageKind, Pointed, Scroll},
};

/// In logical pixels. A drag this long is a swipe at once, without waiting for the release.
const SWIPE_DISTANCE: f32 = 28.0;
/// A shorter drag is a tap; a longer one is a flick when it is released.
const TAP_DISTANCE: f32 = 12.0;
/// Until the release, one axis must lead by this factor, since thumbs set off in an arc.
const CLEAR_LEAD: f32 = 1.5;
const WHEEL_LINE: f32 = 48.0;
const MOUSE: u64 = u64::MAX;

pub fn plugin(app: &mut App) {
    app.add_systems(PreUpdate, follow_pointers.in_set(FrameSystems::Input));
}

/// A pointer that is down. Each finger has its own, so overlapping swipes all count.
struct Gesture {
    pointer: u64,
    start: Vec2,
    last: Vec2,
    /// The control under the press, for as long as this may still be a tap on it.
    control: Option<usize>,
    is_spent: bool,
}

#[derive(SystemParam)]
pub(super) struct Gestures<'w, 's> {
    active: Local<'s, Vec<Gesture>>,
    page: Res<'w, Page>,
    controls: Controls<'w, 's>,
    queue: ResMut<'w, ActionQueue>,
    scroll: ResMut<'w, Scroll>,
}

/// `WindowEvent` keeps presses and motions in their order, which their own messages do not.
pub(super) fn follow_pointers(
    mut events: MessageReader<WindowEvent>,
    mut cursor: Local<Option<Vec2>>,
    mut gestures: Gestures,
    mut pointed: ResMut<Pointed>,
) {
    for event in events.read() {
        match event {
            WindowEvent::CursorMoved(moved) => {
                *cursor = Some(moved.position);
                gestures.drag(MOUSE, moved.position);
            }
            WindowEvent::CursorLeft(_) if gestures.active.is_empty() => *cursor = None,
            WindowEvent::MouseButtonInput(input) if input.button == MouseButton::Left => {
                match *cursor {
                    Some(at) if input.state.is_pressed() => gestures.press(MOUSE, at),
                    Some(at) => gestures.release(MOUSE, at),
                    None => {}
                }
            }
            WindowEvent::MouseWheel(wheel) => gestures.scroll.by(match wheel.unit {
                MouseScrollUnit::Line => -wheel.y * WHEEL_LINE,
                MouseScrollUnit::Pixel => -wheel.y,
            }),
            WindowEvent::TouchInput(touch) => match touch.phase {
                TouchPhase::Started => gestures.press(touch.id, touch.position),
                TouchPhase::Moved => gestures.drag(touch.id, touch.position),
                TouchPhase::Ended => gestures.release(touch.id, touch.position),
                TouchPhase::Canceled => gestures.forget(touch.id),
            },
            _ => {}
        }
    }
    pointed.set_if_neq(Pointed {
        hovered: cursor.and_then(|at| gestures.controls.at(at)),
        pressed: gestures.active.iter().find_map(|gesture| gesture.control),
    });
}

impl Gestures<'_, '_> {
    fn press(&mut self, pointer: u64, at: Vec2) {
        self.forget(pointer);
        self.active.push(Gesture {
            pointer,
            start: at,
            last: at,
            control: self.controls.at(at),
            is_spent: false,
        });
        self.drag(pointer, at);
    }

    fn drag(&mut self, pointer: u64, at: Vec2) {
        let Some(gesture) = self.active.iter_mut().find(|g| g.pointer == pointer) else {
            return;
        };
        let step = at - std::mem::replace(&mut gesture.last, at);
        let travel = (at - gesture.start).abs();
        if let Some(index) = gesture.control
            && let Some(slider) = self.page.slider(index)
        {
            let fraction = self.controls.fraction_across(index, at);
            self.queue.push_back(slider.action_at(fraction));
            gesture.is_spent = true;
        } else if self.page.kind == PageKind::Sheet {
            if gesture.is_spent || travel.length() > TAP_DISTANCE {
                self.scroll.by(-step.y);
                (gesture.control, gesture.is_spent) = (None, true);
            }
        } else if !gesture.is_spent
            && travel.max_element() >= SWIPE_DISTANCE
            && travel.max_element() >= travel.min_element() * CLEAR_LEAD
        {
            self.queue.push_back(swipe(at - gesture.start));
            (gesture.control, gesture.is_spent) = (None, true);
        }
    }

    fn release(&mut self, pointer: u64, at: Vec2) {
        self.drag(pointer, at);
        if let Some(gesture) = self.active.iter().find(|g| g.pointer == pointer)
            && !gesture.is_spent
        {
            let travel = at - gesture.start;
            match gesture.control {
                Some(index) if self.controls.at(at) == Some(index) => {
                    self.queue.push_back(self.page.action_of(index));
                }
                _ if travel.length() > TAP_DISTANCE => self.queue.push_back(swipe(travel)),
                // Even this stops autoplay, and clears a notice.
                _ => self.queue.push_back(Action::Nothing),
            }
        }
        self.forget(pointer);
    }

    fn forget(&mut self, pointer: u64) {
        self.active.retain(|gesture| gesture.pointer != pointer);
    }
}

fn swipe(travel: Vec2) -> Action {
    Action::Move(match travel.x.abs() > travel.y.abs() {
        true if travel.x < 0.0 => Direction::Left,
        true => Direction::Right,
        false if travel.y < 0.0 => Direction::Up,
        false => Direction::Down,
    })
}
