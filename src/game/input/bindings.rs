//! The signal of each key and gamepad button.

use bevy::prelude::*;

use super::{
    raw::{Chord, KeyInput, KeyKind},
    signal::Signal,
};
use crate::{
    game::{
        app::{Intent, Mode, Transfer},
        autosave::Quit,
        settings::ChangeKeys,
        study::{Edit, Place, ReplayControl},
        ui::{MoveFocus, Scroll},
    },
    storage::{KeyCommand, Keymap},
    text::words,
};

/// `None` for a key that is the system's or the browser's, or that is only being held.
pub fn of_key(key: &KeyInput, mode: Mode, keymap: &Keymap) -> Option<Signal> {
    match key.chord {
        Chord::Control | Chord::ControlShift => return of_shortcut(key),
        Chord::Other => return None,
        Chord::None | Chord::Shift => {}
    }
    let bound = || match keymap.command_of(&key.press) {
        _ if key.kind == KeyKind::Reserved => None,
        Some(command) => (!key.is_repeat || command.repeats()).then_some(Signal::Command(command)),
        None => (!key.is_repeat).then_some(Signal::Unbound),
    };
    of_fixed_key(key).or_else(|| match mode {
        Mode::NewKey => of_new_key(key),
        Mode::Screen => of_screen_key(key).or_else(bound),
        Mode::Editor => (of_editor_key(key).or_else(|| of_scrolling_key(key))).or_else(bound),
        Mode::Analysis => (of_analysis_key(key).or_else(|| of_scrolling_key(key))).or_else(bound),
        Mode::Follow => (of_following_key(key).or_else(|| of_scrolling_key(key))).or_else(bound),
        Mode::Trying | Mode::Puzzle | Mode::Drill => of_scrolling_key(key).or_else(bound),
        Mode::Play | Mode::Autoplay => bound(),
    })
}

fn of_shortcut(key: &KeyInput) -> Option<Signal> {
    Some(
        match (key.press.latin_letter()?, key.chord == Chord::ControlShift) {
            ('z', false) => Signal::Command(KeyCommand::Undo),
            ('z', true) | ('y', false) => Signal::Command(KeyCommand::Redo),
            ('v', _) if !key.is_repeat => Signal::request(Transfer::Paste),
            ('q', false) if !key.is_repeat => Signal::request(Quit),
            _ => return None,
        },
    )
}

/// The signals of Tab, Enter, Space and Esc, which work in every mode and cannot be bound.
fn of_fixed_key(key: &KeyInput) -> Option<Signal> {
    Some(match key.press.position.as_str() {
        "Tab" if key.chord == Chord::Shift => Signal::request(MoveFocus::Previous),
        "Tab" => Signal::request(MoveFocus::Next),
        _ if key.is_repeat => return None,
        "Enter" | "NumpadEnter" | "Space" => Signal::Confirm,
        "Escape" => Signal::Back,
        _ => return None,
    })
}

/// The signals of the arrow and scrolling keys. They always work a screen, so that no binding locks a
/// player out.
fn of_screen_key(key: &KeyInput) -> Option<Signal> {
    Some(match key.press.position.as_str() {
        "ArrowLeft" => Signal::Command(KeyCommand::Left),
        "ArrowRight" => Signal::Command(KeyCommand::Right),
        "ArrowUp" => Signal::Command(KeyCommand::Up),
        "ArrowDown" => Signal::Command(KeyCommand::Down),
        _ => return of_scrolling_key(key),
    })
}

fn of_scrolling_key(key: &KeyInput) -> Option<Signal> {
    Some(Signal::request(match key.press.position.as_str() {
        "PageUp" => Scroll::PageUp,
        "PageDown" => Scroll::PageDown,
        "Home" => Scroll::ToTop,
        "End" => Scroll::ToEnd,
        _ => return None,
    }))
}

fn of_analysis_key(key: &KeyInput) -> Option<Signal> {
    Some(Signal::request(match key.press.position.as_str() {
        "Home" => ReplayControl::Seek(0),
        "End" => ReplayControl::Seek(usize::MAX),
        _ => return None,
    }))
}

/// On a French keyboard the digits need Shift, so their keys count whatever they type.
fn digit_or_letter(key: &KeyInput) -> Option<char> {
    let digit = key.press.position.strip_prefix("Digit");
    digit
        .and_then(|digit| digit.parse().ok())
        .or(key.press.letter)
}

fn of_following_key(key: &KeyInput) -> Option<Signal> {
    Some(Signal::Typed(Intent::from(match digit_or_letter(key)? {
        '2' => Place::Tile(1),
        '4' => Place::Tile(2),
        _ => return None,
    })))
}

fn of_editor_key(key: &KeyInput) -> Option<Signal> {
    Some(Signal::Typed(Intent::from(match digit_or_letter(key) {
        Some(digit @ '0'..='9') if !key.is_repeat => Edit::Digit(digit),
        Some('+' | '=') => Edit::Raise,
        Some('-') => Edit::Lower,
        Some(',' | '/') => Edit::Next,
        _ if key.press.position == "Delete" => Edit::Erase,
        _ => return None,
    })))
}

fn of_new_key(key: &KeyInput) -> Option<Signal> {
    let change = match key.kind {
        KeyKind::Ordinary => ChangeKeys::Offer(key.press.clone()),
        KeyKind::Dead => ChangeKeys::Refuse(words::KEY_IS_DEAD),
        KeyKind::Reserved => ChangeKeys::Refuse(words::KEY_IS_BROWSERS),
    };
    (!key.is_repeat).then(|| Signal::request(change))
}

pub fn of_pad_button(button: GamepadButton) -> Signal {
    use GamepadButton::*;
    match button {
        DPadLeft => Signal::Command(KeyCommand::Left),
        DPadRight => Signal::Command(KeyCommand::Right),
        DPadUp => Signal::Command(KeyCommand::Up),
        DPadDown => Signal::Command(KeyCommand::Down),
        South => Signal::Confirm,
        East | Start => Signal::Back,
        West => Signal::Command(KeyCommand::Undo),
        North => Signal::Command(KeyCommand::Hint),
        LeftTrigger => Signal::request(MoveFocus::Previous),
        RightTrigger => Signal::request(MoveFocus::Next),
        _ => Signal::Unbound,
    }
}
