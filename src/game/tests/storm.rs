//! Random inputs across all screens.

use std::collections::BTreeSet;

use bevy::prelude::KeyCode::*;
use rand::{RngExt, seq::IndexedRandom};

use super::prelude::*;
use crate::game::features::saving::Quit;
use crate::game::features::settings::ActiveSettings;

const KEYS: [KeyCode; 10] = [
    ArrowLeft, ArrowRight, ArrowUp, ArrowDown, Tab, Enter, Enter, Escape, Backspace, F11,
];
const LETTERS: [&str; 9] = ["n", "u", "r", "c", "p", "m", "h", "x", "ß"];

fn any_input(rig: &mut Rig, random: &mut Random, store: &TestStore) {
    let mut point = || {
        vec2(
            random.random_range(-20.0..700.0),
            random.random_range(-20.0..800.0),
        )
    };
    let (from, to) = (point(), point());
    match random.random_range(0..101) {
        0..35 => rig.queue_key(*KEYS.choose(random).unwrap(), ""),
        35..42 => rig.queue_key(IntlRo, LETTERS.choose(random).unwrap()),
        42..75 => {
            let target = rig
                .control_areas()
                .choose(random)
                .map_or(from, Rect::center);
            rig.swipe(target, target);
        }
        75..82 => rig.swipe(from, to),
        82..86 => rig.mouse_drag(from, to),
        86..94 => rig.pad(*GamepadButton::all().choose(random).unwrap()),
        94..97 => rig.stick(GamepadAxis::LeftStickX, random.random_range(-1.0..1.0)),
        97 => rig.resize(from.x.max(0.0) + 100.0, from.y.max(0.0) + 100.0),
        98 => match random.random_range(0..8) {
            0 => store.fill(),
            1 => rig.act(Quit),
            2 => rig.receive(Backup::of(store).to_json().unwrap()),
            _ => store.free(),
        },
        _ => {
            let game = random_game(
                seeded(random.random_range(3..=5), random.random()),
                random.random_range(0..200),
            );
            let code = Record::from(game).to_code();
            let length = if random.random() {
                code.len()
            } else {
                random.random_range(0..code.len())
            };
            rig.receive(&code[..length]);
        }
    }
    if random.random_bool(0.5) {
        rig.frame(random.random_range(1..200));
    }
}

/// Backs out of whatever is open, and counts the entities of a fresh game.
fn calm_down(rig: &mut Rig) -> usize {
    rig.resize(480.0, 720.0);
    // Off any button that has a tooltip.
    rig.mouse_drag(Vec2::NEG_ONE, Vec2::NEG_ONE);
    rig.frame(16);
    for presses in 0.. {
        if rig.page().id.depth == 0 {
            break;
        }
        assert!(presses < 30, "stuck on {}", rig.title());
        rig.key(Escape);
    }
    rig.assert_shows_game();
    // These two settings add nodes of their own.
    let mut settings = rig.app.world_mut().resource_mut::<ActiveSettings>();
    (settings.shows_arrows, settings.shows_clock) = (false, false);
    rig.act(NewGame::By(default()));
    rig.frame(16);
    rig.frame(5000);
    rig.key(F13);
    rig.settle();
    rig.entity_count()
}

/// Returns the pages that it saw.
fn storm(inputs: usize, seed: u64) -> BTreeSet<&'static str> {
    let (store, mut random, mut pages) = (TestStore::default(), random(seed), BTreeSet::new());
    let mut rig = Rig::on(store.clone(), Some(seeded(3, seed)));
    let mut entities = None;
    for number in 1..=inputs {
        any_input(&mut rig, &mut random, &store);
        pages.insert(rig.page().id.name);
        if number % 1000 == 0 {
            store.free();
            rig.frame(5000);
            let count = calm_down(&mut rig);
            assert_eq!(
                *entities.get_or_insert(count),
                count,
                "after {number} inputs"
            );
        }
    }
    drop(rig);
    let mut library = store.library();
    for game in library.list() {
        library.load(game.id);
    }
    // A damaged game leaves the list, so only these show it.
    assert_eq!(library.take_problems(), []);
    assert!(!store.files().keys().any(|key| key.starts_with("damaged/")));
    pages
}

#[test]
#[ignore = "sends thousands of random inputs"]
fn a_storm_of_inputs_leaves_no_stuck_screen_and_no_entity() {
    assert!(storm(5000, 1).len() >= 15);
}

#[test]
#[ignore = "takes minutes"]
fn a_long_storm_leaves_none_either() {
    let pages = storm(100_000, 2);
    println!("100,000 inputs, on {} pages: {pages:?}", pages.len());
}
