//! Input that reaches the page's own elements, which lie over the canvas.

use bevy::{
    input::{
        ButtonState,
        gamepad::{RawGamepadAxisChangedEvent, RawGamepadButtonChangedEvent, RawGamepadEvent},
        mouse::{MouseButtonInput, MouseScrollUnit, MouseWheel},
        touch::TouchPhase,
    },
    prelude::*,
    window::{PrimaryWindow, WindowEvent},
};
use serde::Deserialize;
use wasm_bindgen::closure::Closure;

use super::host;
use crate::{
    action::{Action, ActionQueue},
    notice::Notice,
    preferences::SystemLook,
    saving::Saver,
    storage::{Library, Settings},
    view::idle::Waker,
    widgets::Page,
    words,
};

pub fn plugin(app: &mut App) {
    app.add_systems(Startup, let_page_wake_game)
        .add_systems(First, read_page);
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
enum PageInput {
    /// With a finger's id, or none for the mouse.
    Pointer(Phase, Option<u32>, f32, f32),
    Wheel(f32),
    /// These three come from the mirror's controls, by index.
    Press(usize),
    Focus(Option<usize>),
    Slide(usize, f32),
    Received,
    Copied,
    Problem(String),
    OtherTabSaved,
    Look(SystemLook),
    FullScreen(bool),
    /// By their index in the browser's standard layout.
    PadButton(usize, f32),
    PadAxis(usize, f32),
    /// There is something to fetch from the page.
    Wake,
}

#[derive(Clone, Copy, Deserialize, PartialEq)]
#[serde(rename_all = "camelCase")]
enum Phase {
    Down,
    Move,
    Up,
    Cancel,
}

fn let_page_wake_game(waker: Waker) {
    host::on_input(Closure::<dyn Fn()>::new(waker.handle()).into_js_value());
}

fn read_page(
    window: Single<Entity, With<PrimaryWindow>>,
    page: Res<Page>,
    (mut events, mut pad_events): (MessageWriter<WindowEvent>, MessageWriter<RawGamepadEvent>),
    (mut look, mut settings): (ResMut<SystemLook>, ResMut<Settings>),
    mut queue: ResMut<ActionQueue>,
    mut notice: ResMut<Notice>,
    saver: Res<Saver>,
) {
    let window = *window;
    let inputs: Vec<PageInput> = serde_json::from_str(&host::take_input()).unwrap_or_default();
    for input in inputs {
        match input {
            PageInput::Pointer(phase, finger, x, y) => {
                events.write_batch(pointer_events(window, phase, finger, vec2(x, y)));
            }
            PageInput::Wheel(pixels) => {
                events.write(WindowEvent::MouseWheel(MouseWheel {
                    unit: MouseScrollUnit::Pixel,
                    x: 0.0,
                    y: -pixels,
                    window,
                    phase: TouchPhase::Moved,
                }));
            }
            PageInput::Received => queue.extend(host::take_received().map(Action::Receive)),
            PageInput::Wake => {}
            PageInput::Look(reported) => *look = reported,
            PageInput::FullScreen(is_on) => settings.full_screen = is_on,
            PageInput::PadButton(index, value) => {
                _ = pad_events.write_batch(pad_button(index, value))
            }
            PageInput::PadAxis(index, value) => _ = pad_events.write_batch(pad_axis(index, value)),
            PageInput::Copied => notice.news(words::COPIED),
            PageInput::Problem(problem) => notice.problem(problem),
            PageInput::OtherTabSaved => saver.with_library(Library::check_overwritten),
            PageInput::Press(index) => queue.push_back(page.action_of(index)),
            PageInput::Focus(index) => queue.push_back(Action::Focus(index)),
            PageInput::Slide(index, fraction) => {
                queue.extend(page.slider(index).map(|slider| slider.action_at(fraction)));
            }
        }
    }
}

fn pad_button(index: usize, value: f32) -> Option<RawGamepadEvent> {
    use GamepadButton::*;
    let buttons = [
        South,
        East,
        West,
        North,
        LeftTrigger,
        RightTrigger,
        LeftTrigger2,
        RightTrigger2,
        Select,
        Start,
        LeftThumb,
        RightThumb,
        DPadUp,
        DPadDown,
        DPadLeft,
        DPadRight,
    ];
    Some(RawGamepadButtonChangedEvent::new(Entity::PLACEHOLDER, *buttons.get(index)?, value).into())
}

/// Up is negative in the browser, and positive in Bevy.
fn pad_axis(index: usize, value: f32) -> Option<RawGamepadEvent> {
    use GamepadAxis::*;
    let axis = *[LeftStickX, LeftStickY, RightStickX, RightStickY].get(index)?;
    Some(
        RawGamepadAxisChangedEvent::new(Entity::PLACEHOLDER, axis, value * [1.0, -1.0][index % 2])
            .into(),
    )
}

fn pointer_events(
    window: Entity,
    phase: Phase,
    finger: Option<u32>,
    position: Vec2,
) -> Vec<WindowEvent> {
    if let Some(id) = finger {
        let touch = TouchInput {
            phase: match phase {
                Phase::Down => TouchPhase::Started,
                Phase::Move => TouchPhase::Moved,
                Phase::Up => TouchPhase::Ended,
                Phase::Cancel => TouchPhase::Canceled,
            },
            position,
            window,
            force: None,
            id: id.into(),
        };
        return vec![touch.into()];
    }
    let (delta, button) = (None, MouseButton::Left);
    let moved = CursorMoved {
        window,
        position,
        delta,
    }
    .into();
    let state = match phase {
        Phase::Move => return vec![moved],
        Phase::Down => ButtonState::Pressed,
        Phase::Up | Phase::Cancel => ButtonState::Released,
    };
    vec![
        moved,
        MouseButtonInput {
            button,
            state,
            window,
        }
        .into(),
    ]
}
