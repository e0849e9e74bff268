//! All input on the web comes from the page's own elements, which lie over the canvas.

use std::time::Duration;

use bevy::{
    input::gamepad::{RawGamepadAxisChangedEvent, RawGamepadButtonChangedEvent, RawGamepadEvent},
    prelude::*,
    window::WindowResolution,
};
use serde::Deserialize;

use super::host;
use crate::{
    game::{
        core::{Chord, Input, InputQueue, KeyInput, KeyKind, Phase, PointerInput},
        features::{
            clock::Attention,
            importing::Receive,
            saving::Autosave,
            settings::{ActiveSettings, Keyboard, SystemPreferences},
        },
        ui::{ControlId, MoveFocus, Navigate, Notice, Operate},
    },
    keymap::KeyPress,
    storage::Library,
    text::{KeyboardLayout, words},
};

pub fn plugin(app: &mut App) {
    app.add_systems(First, read_page);
}

/// `send` in `web/page/input.js` is the other side.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase", rename_all_fields = "camelCase")]
enum PageInput {
    Key {
        position: String,
        letter: Option<char>,
        kind: KeyKind,
        chord: Chord,
        is_repeat: bool,
    },
    Pointer {
        phase: Phase,
        finger: Option<u64>,
        x: f32,
        y: f32,
        millis: u64,
    },
    Wheel(f32),
    Resize(CanvasSize),
    Press(ControlId),
    Focus(Option<ControlId>),
    Slide {
        control: ControlId,
        value: usize,
    },
    /// The browser's Back has left this many screens open.
    BackTo(usize),
    /// A gamepad's buttons and axes are named by their index in the browser's standard layout.
    PadButton {
        index: usize,
        value: f32,
    },
    PadAxis {
        index: usize,
        value: f32,
    },
    Received,
    FileUnreadable,
    Copied,
    OtherTabSaved,
    Attention(Attention),
    Preferences(SystemPreferences),
    Layout(KeyboardLayout),
    FullScreen(bool),
    /// The coach has replied, or a language has arrived.
    Wake,
}

/// The size of the canvas.
#[derive(Deserialize)]
pub struct CanvasSize {
    pixels: [u32; 2],
    /// The number of physical pixels in a CSS pixel.
    density: f32,
}

impl Default for CanvasSize {
    fn default() -> Self {
        let (pixels, density) = ([1, 1], 1.0);
        Self { pixels, density }
    }
}

impl From<CanvasSize> for WindowResolution {
    fn from(size: CanvasSize) -> Self {
        let mut resolution = Self::from(size.pixels);
        resolution.set_scale_factor(size.density);
        resolution
    }
}

fn read_page(
    mut queue: ResMut<InputQueue>,
    mut pad_events: MessageWriter<RawGamepadEvent>,
    (mut system, mut settings): (ResMut<SystemPreferences>, ResMut<ActiveSettings>),
    (mut keyboard, mut window): (ResMut<Keyboard>, Single<&mut Window>),
    mut notice: ResMut<Notice>,
    autosave: Res<Autosave>,
) {
    for input in host::take_input()
        .iter()
        .filter_map(|json| serde_json::from_str(json).ok())
    {
        match input {
            PageInput::Key {
                position,
                letter,
                kind,
                chord,
                is_repeat,
            } => {
                queue.push_back(Input::Key(KeyInput {
                    press: KeyPress { position, letter },
                    kind,
                    chord,
                    is_repeat,
                }));
            }
            PageInput::Pointer {
                phase,
                finger,
                x,
                y,
                millis,
            } => {
                let (at, time) = (vec2(x, y), Duration::from_millis(millis));
                queue.push_back(Input::Pointer(PointerInput {
                    finger,
                    phase,
                    at,
                    time,
                }));
            }
            PageInput::Wheel(pixels) => queue.push_back(Input::Wheel(pixels)),
            PageInput::Resize(size) => window.resolution = size.into(),
            PageInput::Press(control) => queue.push_back(Input::request(Operate::Press(control))),
            PageInput::Focus(control) => queue.push_back(Input::request(
                control.map_or(MoveFocus::Away, MoveFocus::To),
            )),
            PageInput::Slide { control, value } => {
                queue.push_back(Input::request(Operate::Slide(control, value)))
            }
            PageInput::BackTo(depth) => queue.push_back(Input::request(Navigate::BackTo(depth))),
            PageInput::PadButton { index, value } => {
                _ = pad_events.write_batch(pad_button(index, value))
            }
            PageInput::PadAxis { index, value } => {
                _ = pad_events.write_batch(pad_axis(index, value))
            }
            PageInput::Received => queue
                .extend(host::take_received().map(|bytes| Input::request(Receive(bytes.into())))),
            PageInput::FileUnreadable => notice.problem(words::PICKED_FILE_UNREADABLE),
            PageInput::Copied => notice.news(words::COPIED),
            PageInput::OtherTabSaved => autosave.library.with(Library::rescue_if_overwritten),
            PageInput::Attention(attention) => queue.push_back(Input::request(attention)),
            PageInput::Preferences(reported) => *system = reported,
            PageInput::Layout(layout) => keyboard.0 = layout,
            PageInput::FullScreen(is_on) => settings.full_screen = is_on,
            PageInput::Wake => {}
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

/// The event for a stick's axis. Up is negative in the browser, and positive in Bevy.
fn pad_axis(index: usize, value: f32) -> Option<RawGamepadEvent> {
    use GamepadAxis::*;
    let axis = *[LeftStickX, LeftStickY, RightStickX, RightStickY].get(index)?;
    Some(
        RawGamepadAxisChangedEvent::new(Entity::PLACEHOLDER, axis, value * [1.0, -1.0][index % 2])
            .into(),
    )
}
