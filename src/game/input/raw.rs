//! What devices report. None of it has a meaning yet.

use std::{collections::VecDeque, time::Duration};

use bevy::prelude::*;

use crate::{
    game::{app::Intent, ui::ControlId},
    storage::KeyPress,
};

/// The inputs that wait to be routed, in the order of their arrival. Each frame routes all of them.
#[derive(Resource, Default, Deref, DerefMut)]
pub struct InputQueue(VecDeque<Input>);

#[derive(Clone, Debug)]
pub enum Input {
    Key(KeyInput),
    /// A stick is reported as the D-pad.
    Pad(GamepadButton),
    Pointer(PointerInput),
    /// Downwards, in logical pixels.
    Wheel(f32),
    /// `Press` and `Slide` come from screen readers.
    Press(ControlId),
    Slide {
        control: ControlId,
        value: usize,
    },
    /// What needs no interpreting, such as a dropped file. It waits its turn like the rest.
    Request(Intent),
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
    /// The browser acts on it, as on F5.
    Reserved,
}

/// The modifiers that are held.
#[derive(Clone, Copy, Debug, PartialEq, serde::Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Chord {
    None,
    Shift,
    /// Ctrl or Command, alone.
    Control,
    ControlShift,
    Other,
}

#[derive(Clone, Copy, Debug)]
pub struct PointerInput {
    /// `None` for the mouse.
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
