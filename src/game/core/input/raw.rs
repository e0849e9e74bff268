//! What devices report, and the queue in which it waits.

use std::{collections::VecDeque, time::Duration};

use bevy::prelude::*;

use super::signal::Signal;
use crate::{game::core::app::Intent, keymap::KeyPress};

/// The inputs that wait to be routed, in the order of their arrival. Each frame routes all of them.
#[derive(Resource, Default, Deref, DerefMut)]
pub struct InputQueue(VecDeque<Input>);

#[derive(Clone, Debug)]
pub enum Input {
    Key(KeyInput),
    /// A gamepad's button. A stick is reported as the D-pad.
    Pad(GamepadButton),
    Pointer(PointerInput),
    /// A turn of the mouse wheel, as logical pixels downwards.
    Wheel(f32),
    /// An input whose meaning is already known.
    Signal(Signal),
}

impl Input {
    /// An intent that waits its turn among the other inputs, such as the opening of a dropped file.
    pub fn request(intent: impl Into<Intent>) -> Self {
        Self::Signal(Signal::request(intent))
    }
}

#[derive(Clone, Debug)]
pub struct KeyInput {
    pub press: KeyPress,
    pub kind: KeyKind,
    pub chord: Chord,
    pub is_repeat: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, serde::Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum KeyKind {
    Ordinary,
    /// A dead key only puts an accent on the next letter.
    Dead,
    /// A key that the browser acts on, such as F5.
    Reserved,
}

/// The modifiers that are held.
#[derive(Clone, Copy, Debug, PartialEq, serde::Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Chord {
    None,
    Shift,
    /// Ctrl or Command is held, and nothing else.
    Control,
    ControlShift,
    Other,
}

#[derive(Clone, Copy, Debug)]
pub struct PointerInput {
    /// The id of the finger, or `None` for the mouse.
    pub finger: Option<u64>,
    pub phase: Phase,
    /// The pointer's position, in logical pixels.
    pub at: Vec2,
    /// The time of the event, on any steady clock.
    pub time: Duration,
}

#[derive(Clone, Copy, Debug, PartialEq, serde::Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Phase {
    Down,
    Move,
    Up,
    Cancel,
    /// The mouse has left the window.
    Leave,
}
