//! Takes each queued input through the [`RouteInput`] schedule, one at a time.
//!
//! The systems of that schedule see the input through [`Routing`]. Each may leave it alone, replace it by
//! a signal, or answer it with an intent, which ends its journey. The intent is carried out before the
//! next input is read, since it may change what that input means.

use bevy::{
    ecs::{schedule::ScheduleLabel, system::SystemParam},
    prelude::*,
};

use super::{
    raw::{Chord, Input, InputQueue, KeyInput},
    signal::Signal,
};
use crate::game::core::app::{FrameSystems, Intent};

/// The keys that mean the same everywhere, and so cannot be bound or captured.
const FIXED_KEYS: [&str; 5] = ["Tab", "Enter", "NumpadEnter", "Space", "Escape"];

pub fn plugin(app: &mut App) {
    use RouteSystems::*;
    // The systems within one set answer different inputs, so their order does not matter.
    app.allow_ambiguous_resource::<RoutedInput>()
        .init_resource::<RoutedInput>()
        .init_resource::<InputQueue>()
        .configure_sets(
            RouteInput,
            (Track, Capture, Bind, Watch, Claim, Play).chain(),
        )
        .add_systems(PreUpdate, route_each_input.in_set(FrameSystems::Route));
}

/// The schedule that runs once for each input.
#[derive(ScheduleLabel, Clone, Debug, PartialEq, Eq, Hash)]
pub struct RouteInput;

/// The steps of [`RouteInput`], in order.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub enum RouteSystems {
    /// Systems take note of the input, such as where a finger now is.
    Track,
    /// Features give their own meaning to a key or a pointer, such as a digit in the editor.
    Capture,
    /// Whatever was not captured becomes its usual signal.
    Bind,
    /// Systems take note of the signal.
    Watch,
    /// Features answer the signals that mean something to them, such as Left in a replay.
    Claim,
    /// Whatever was not claimed plays the game.
    Play,
}

/// The input that is being routed, until a system has answered it.
#[derive(Resource, Default)]
struct RoutedInput(Option<Input>);

/// The access of a system in [`RouteInput`] to the input that is being routed.
#[derive(SystemParam)]
pub struct Routing<'w, 's> {
    routed: ResMut<'w, RoutedInput>,
    commands: Commands<'w, 's>,
}

impl Routing<'_, '_> {
    pub fn input(&self) -> Option<&Input> {
        self.routed.0.as_ref()
    }

    pub fn signal(&self) -> Option<&Signal> {
        match self.input()? {
            Input::Signal(signal) => Some(signal),
            _ => None,
        }
    }

    /// Replaces the input by a signal, if `meaning` gives it one.
    pub fn capture(&mut self, meaning: impl FnOnce(&Input) -> Option<Signal>) {
        if let Some(signal) = self.input().and_then(meaning) {
            self.routed.0 = Some(Input::Signal(signal));
        }
    }

    /// Captures a key that is pressed alone or with Shift, and is not one of the fixed keys.
    pub fn capture_key(&mut self, meaning: impl FnOnce(&KeyInput) -> Option<Signal>) {
        self.capture(|input| match input {
            Input::Key(key) if FIXED_KEYS.contains(&key.press.position.as_str()) => None,
            Input::Key(key) if matches!(key.chord, Chord::None | Chord::Shift) => meaning(key),
            _ => None,
        });
    }

    /// Captures a letter that is pressed with one of these chords, as a request for an intent.
    pub fn capture_shortcut(&mut self, letter: char, chords: &[Chord], intent: impl Into<Intent>) {
        self.capture(|input| match input {
            Input::Key(key) if !key.is_repeat && chords.contains(&key.chord) => {
                (key.press.latin_letter() == Some(letter)).then(|| Signal::request(intent))
            }
            _ => None,
        });
    }

    /// Answers the signal with an intent, if `meaning` gives it one. No later system sees the signal then.
    pub fn claim(&mut self, meaning: impl FnOnce(&Signal) -> Option<Intent>) {
        if let Some(intent) = self.signal().and_then(meaning) {
            self.commands.queue(intent);
            self.discard();
        }
    }

    /// Keeps the input from all later systems.
    pub fn discard(&mut self) {
        self.routed.0 = None;
    }
}

fn route_each_input(world: &mut World) {
    while let Some(input) = world.resource_mut::<InputQueue>().pop_front() {
        world.resource_mut::<RoutedInput>().0 = Some(input);
        world.run_schedule(RouteInput);
    }
}
