use bevy::{
    input::{
        ButtonState,
        keyboard::{Key, KeyboardInput},
    },
    prelude::KeyCode::*,
};

use super::choices::{ActiveSettings, ChangeSetting, SystemPreferences};
use crate::game::{
    features::hints::Hint,
    tests::{input::roomy, prelude::*},
};

pub fn join_tour(app: &mut App) {
    add_leg(app, |tour| {
        tour.walk_from_menu("Settings, Language, Back, About, Back, Keys, Undo, Add a key");
        tour.rig.letter("n");
        tour.walk("Move it, Back, Reset all keys, Reset all keys");
    });
}

const LONE_TILE: &str = "0 0 0 64/0 0 0 0/0 0 0 0/0 0 0 0";

#[test]
fn the_theme_follows_the_system_until_one_is_chosen_and_the_choice_is_saved() {
    let store = TestStore::default();
    let mut rig = Rig::on(store.clone(), None);
    rig.app.insert_resource(SystemPreferences {
        is_dark: true,
        ..default()
    });
    rig.frame(16);
    assert_eq!(*rig.get::<Theme>(), ThemeName::Dark.into());
    rig.visit(&["Menu", "Settings", "Contrast"]);
    assert_eq!(
        rig.get::<ClearColor>().0,
        Theme::from(ThemeName::HighContrast).page
    );
    drop(rig);
    assert_eq!(
        *Rig::on(store, None).get::<Theme>(),
        ThemeName::HighContrast.into()
    );
}

#[test]
fn two_windows_keep_each_others_settings() {
    let store = TestStore::default();
    let windows = [
        ChangeSetting::Volume(Some(100)),
        ChangeSetting::Motion(Some(Motion::Off)),
    ]
    .map(|setting| (Rig::on(store.clone(), None), setting));
    for (mut rig, setting) in windows {
        rig.act(setting);
    }
    let settings = store.library().profile.settings;
    assert_eq!((settings.volume, settings.motion), (100, Some(Motion::Off)));
}

#[test]
fn damaged_settings_are_set_aside_and_the_game_still_opens() {
    let (store, game) = (TestStore::default(), random_game(seeded(4, 1), 20));
    save(&mut store.library(), &game, None);
    store
        .set("settings.json", r#"{"version":1,"data":{"volume":"loud"}}"#)
        .unwrap();
    let rig = Rig::on(store.clone(), None);
    rig.assert_says("set aside");
    assert_eq!(
        (rig.game(), store.names("damaged").unwrap().len()),
        (&game, 1)
    );
}

#[test]
fn the_animation_speed_applies_and_reduced_motion_switches_it_off() {
    let place_after_a_frame = |motion, wants_less_motion| {
        let mut rig = Rig::new(typed(LONE_TILE));
        rig.app.insert_resource(SystemPreferences {
            wants_less_motion,
            ..default()
        });
        rig.act(ChangeSetting::Motion(motion));
        rig.play(Left);
        let poses = rig.all::<Pose>();
        let place = poses.iter().find(|pose| pose.face == 6).unwrap().place.x;
        assert!(place > 0.0 || poses.iter().all(|pose| pose.scale == 1.0));
        place
    };
    let speeds = [Motion::Off, Motion::Fast, Motion::Normal, Motion::Slow];
    let places = speeds.map(|motion| place_after_a_frame(Some(motion), true));
    assert!(places[0] == 0.0 && places.is_sorted_by(|a, b| a < b));
    assert_eq!(
        [true, false].map(|less| place_after_a_frame(None, less)),
        [0.0, places[2]]
    );
}

#[test]
fn keys_are_rebound_with_conflicts_shown_and_can_be_reset() {
    let store = TestStore::default();
    let mut rig = Rig::on(store.clone(), Some(typed(LONE_TILE)));
    rig.visit(&[
        "Menu",
        "Settings",
        "Keys",
        "Slide left",
        "Remove left arrow",
        "Add a key",
    ]);
    rig.letter("x");
    rig.tap("Add a key");
    rig.queue_key(KeyS, "s");
    rig.frame(16);
    rig.assert_says("S is a key for “Slide down”");
    rig.visit(&["Move it", "Back"]);
    rig.assert_says("Slide left: A, H, keypad 4, X, S\nSlide right");
    rig.assert_says("Slide down: down arrow, J, keypad 2\n");

    drop(rig);
    let mut rig = Rig::on(store, None);
    for (code, typed) in [(ArrowLeft, ""), (KeyS, "s"), (ArrowRight, ""), (KeyX, "x")] {
        rig.queue_key(code, typed);
    }
    rig.frame(16);
    assert_eq!(rig.game().moves(), [Left, Right, Left]);
    rig.visit(&["Menu", "Settings", "Keys", "Reset all keys"]);
    rig.assert_says("your own are forgotten");
    rig.tap("Reset all keys");
    rig.assert_says("The usual keys are back.");
    assert_eq!(rig.get::<ActiveSettings>().keys, default());
}

#[test]
fn a_pad_or_stick_moves_once_for_each_push() {
    use GamepadAxis::*;
    let mut rig = Rig::new(typed("0 0 0 0 0/0 0 0 0 0/0 0 64 0 0/0 0 0 0 0/0 0 0 0 0"));
    rig.pad(GamepadButton::DPadLeft);
    for (axis, values) in [
        (LeftStickY, &[0.2, 0.7, 1.0, 0.5, 0.9, 0.0][..]),
        (LeftStickX, &[0.8, 0.1]),
        (RightStickY, &[-1.0]),
    ] {
        values.iter().for_each(|&value| rig.stick(axis, value));
    }
    rig.frame(16);
    assert_eq!(rig.game().moves(), [Left, Up, Right, Down]);
    rig.pad(GamepadButton::West);
    assert_eq!(rig.game().moves().len(), 3);
}

#[test]
fn a_build_without_gamepads_says_so() {
    let mut rig = Rig::new(seeded(4, 1));
    rig.visit(&["Menu", "Settings"]);
    rig.assert_says("--features gamepad");
}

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
    rig.assert_says("the arrow keys or ZQSD");
}

#[test]
fn a_new_key_gets_a_true_name_or_a_reason() {
    let mut rig = roomy();
    rig.visit(&["Menu", "Settings", "Keys", "Undo"]);
    for (position, typed, name) in [
        (KeyX, "ч", "X"),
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

#[test]
fn a_key_bound_under_a_russian_layout_works_under_the_latin_one_too() {
    let mut rig = roomy();
    rig.play_all(&[Left, Up]);
    rig.visit(&["Menu", "Settings", "Keys", "Undo", "Add a key"]);
    type_key(&mut rig, KeyX, "ч");
    rig.act(Navigate::ToBoard);
    for typed in ["x", "ч"] {
        type_key(&mut rig, KeyX, typed);
    }
    assert_eq!(rig.game().moves(), []);
}

#[test]
fn taking_a_commands_only_key_warns_first() {
    for (typed, is_last) in [("n", true), ("r", false)] {
        let mut rig = roomy();
        rig.visit(&["Menu", "Settings", "Keys", "Undo", "Add a key"]);
        rig.letter(typed);
        rig.assert_says("Move it to “Undo”?");
        assert_eq!(rig.words().contains("then has no key"), is_last);
    }
}
