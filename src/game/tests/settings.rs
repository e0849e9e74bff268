use bevy::prelude::KeyCode::*;

use super::prelude::*;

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
fn a_build_without_sound_says_so() {
    let mut rig = Rig::new(seeded(4, 1));
    rig.visit(&["Menu", "Settings"]);
    rig.assert_says("--features sound,gamepad");
}
