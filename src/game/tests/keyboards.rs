//! Other layouts than the US one.

use bevy::{
    input::{
        ButtonState,
        keyboard::{Key, KeyboardInput},
    },
    prelude::KeyCode::*,
};

use super::{input::roomy, prelude::*};

fn type_key(rig: &mut Rig, position: KeyCode, typed: &str) {
    rig.queue_key(position, typed);
    rig.frame(16);
}

#[test]
fn a_russian_layout_has_every_shortcut() {
    let mut rig = roomy();
    for (position, typed) in [
        (KeyH, "р"),
        (KeyK, "л"),
        (KeyL, "д"),
        (KeyJ, "о"),
        (KeyU, "г"),
        (KeyU, "г"),
        (KeyR, "к"),
        (KeyM, "ь"),
        (KeyF, "а"),
    ] {
        type_key(&mut rig, position, typed);
    }
    assert_eq!(rig.game().moves(), [Left, Up, Right]);
    assert!(rig.get::<ActiveSettings>().muted && rig.get::<ActiveSettings>().full_screen);
    type_key(&mut rig, KeyC, "с");
    assert_ne!(*rig.get::<Hint>(), Hint::None);
    type_key(&mut rig, KeyP, "з");
    assert_eq!(rig.title(), "Autoplay");
    type_key(&mut rig, KeyN, "т");
    assert_eq!(rig.game().moves(), []);
    rig.key_message(ControlLeft, "", ButtonState::Pressed, false);
    type_key(&mut rig, KeyV, "м");
    assert_eq!(rig.get::<Transfers>().0, [Transfer::Paste]);
}

#[test]
fn help_says_when_it_does_not_know_the_layout_and_is_true_once_it_does() {
    let mut rig = roomy();
    rig.visit(&["Menu", "How to play"]);
    rig.assert_says("on a US keyboard");
    for (position, typed) in [(KeyW, "z"), (KeyA, "q"), (KeyS, "s"), (KeyD, "d")] {
        type_key(&mut rig, position, typed);
    }
    rig.assert_says("Slide up: up arrow, Z, K");
    rig.assert_says("Undo: U, Backspace");
    assert!(!rig.words().contains("US keyboard"));
    rig.visit(&["Back", "Back"]);
    rig.assert_says("ZQSD or a swipe");
}

#[test]
fn a_new_key_gets_a_true_name_or_a_reason() {
    let mut rig = roomy();
    rig.visit(&["Menu", "Settings", "Keys", "Undo"]);
    for (position, typed, name) in [
        (KeyU, "г", "Г"),
        (Minus, "ß", "ß"),
        (F2, "", "F2"),
        (Semicolon, "ك", ";"),
    ] {
        rig.tap("Add a key");
        type_key(&mut rig, position, typed);
        rig.assert_says(&format!("Remove {name}\n"));
    }
    rig.tap("Add a key");
    let (key_code, logical_key, state) = (BracketLeft, Key::Dead(Some('^')), ButtonState::Pressed);
    rig.send(KeyboardInput {
        key_code,
        logical_key,
        state,
        text: None,
        repeat: false,
        window: Entity::PLACEHOLDER,
    });
    rig.frame(16);
    rig.assert_says("only adds an accent");
}

#[test]
fn keys_bound_in_two_windows_are_both_kept() {
    let store = TestStore::default();
    for (mut rig, typed) in ["x", "q"].map(|typed| (Rig::on(store.clone(), None), typed)) {
        rig.visit(&["Menu", "Settings", "Keys", "Undo", "Add a key"]);
        rig.letter(typed);
    }
    let mut rig = Rig::on(store, None);
    rig.visit(&["Menu", "How to play"]);
    rig.assert_says("Undo: U, Z, Backspace, X, Q\n");
}
