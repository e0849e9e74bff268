use bevy::{
    input::{ButtonState::*, keyboard::KeyboardFocusLost, touch::TouchPhase},
    prelude::KeyCode::*,
};

use super::prelude::*;

/// Every direction stays open for many moves.
pub fn roomy() -> Rig {
    let mut rows = ["0 0 0 0 0 0 0 0"; 8];
    rows[3] = "0 0 0 2 4 0 0 0";
    Rig::new(typed(&rows.join("/")))
}

#[test]
fn every_set_of_keys_moves_in_the_order_pressed_within_one_frame() {
    for keys in [
        [
            (ArrowUp, ""),
            (ArrowLeft, ""),
            (ArrowDown, ""),
            (ArrowRight, ""),
        ],
        [(KeyW, "w"), (KeyA, "a"), (KeyS, "s"), (KeyD, "d")],
        [(KeyW, "z"), (KeyA, "q"), (KeyS, "s"), (KeyD, "d")],
        [(KeyK, "k"), (KeyH, "H"), (KeyJ, "j"), (KeyL, "l")],
        [(Numpad8, "8"), (Numpad4, ""), (Numpad2, "2"), (Numpad6, "")],
    ] {
        let mut rig = roomy();
        for (code, typed) in keys {
            rig.queue_key(code, typed);
        }
        rig.frame(16);
        assert_eq!(rig.game().moves(), [Up, Left, Down, Right], "{keys:?}");
    }
}

#[test]
fn a_held_key_repeats() {
    let mut rig = roomy();
    rig.key_message(ArrowLeft, "", Pressed, false);
    rig.key_message(ArrowLeft, "", Pressed, true);
    rig.frame(16);
    assert_eq!(rig.game().moves(), [Left, Left]);
}

#[test]
fn other_keys_and_shortcuts_move_nothing() {
    let mut rig = roomy();
    for modifier in [ControlLeft, ControlRight, AltLeft, AltRight, SuperLeft] {
        rig.key_message(modifier, "", Pressed, false);
        rig.queue_key(ArrowLeft, "");
        rig.queue_key(KeyN, "n");
        rig.key_message(modifier, "", Released, false);
    }
    for (code, typed) in [
        (KeyX, "x"),
        (Digit4, "4"),
        (F5, ""),
        (Space, ""),
        (Enter, ""),
    ] {
        rig.queue_key(code, typed);
    }
    rig.frame(16);
    assert_eq!(rig.game(), roomy().game());
}

#[test]
fn a_modifier_released_in_another_window_does_not_stick() {
    let mut rig = roomy();
    rig.key_message(AltLeft, "", Pressed, false);
    rig.send(KeyboardFocusLost);
    rig.frame(16);
    rig.play(Left);
    assert_eq!(rig.game().moves(), [Left]);
}

#[test]
fn a_drag_or_swipe_anywhere_is_one_move_and_a_tap_is_none() {
    let mut rig = roomy();
    let on_button = rig.area_of("New game").center();
    rig.swipe(vec2(400.0, 712.0), vec2(100.0, 700.0));
    rig.mouse_drag(vec2(200.0, 400.0), vec2(205.0, 300.0));
    rig.swipe(on_button, on_button + vec2(40.0, 0.0));
    rig.swipe(vec2(200.0, 400.0), vec2(200.0, 418.0));
    rig.swipe(vec2(200.0, 400.0), vec2(203.0, 404.0));
    assert_eq!(rig.game().moves(), [Left, Up, Right, Down]);
}

#[test]
fn overlapping_swipes_of_two_thumbs_both_count() {
    let mut rig = roomy();
    rig.touch(1, TouchPhase::Started, vec2(100.0, 500.0));
    rig.touch(2, TouchPhase::Started, vec2(300.0, 500.0));
    rig.touch(1, TouchPhase::Moved, vec2(40.0, 500.0));
    rig.touch(2, TouchPhase::Moved, vec2(300.0, 560.0));
    rig.frame(16);
    assert_eq!(rig.game().moves(), [Left, Down]);
}

#[test]
fn control_or_command_with_z_undoes_and_with_shift_too_redoes() {
    for modifier in [ControlLeft, SuperLeft] {
        let mut rig = roomy();
        rig.play_all(&[Left, Up, Right]);
        rig.key_message(modifier, "", Pressed, false);
        (0..2).for_each(|_| rig.letter("z"));
        assert_eq!(rig.game().moves(), [Left]);
        rig.key_message(ShiftLeft, "", Pressed, false);
        rig.letter("Z");
        assert_eq!(rig.game().moves(), [Left, Up]);
    }
}
