//! Random inputs across all screens. `benches/storm.rs` runs the long version.

use std::collections::BTreeSet;

use bevy::prelude::{KeyCode::*, *};
use rand::{RngExt, seq::IndexedRandom};
use twenty48::internals::*;

use super::rig::*;
use crate::support::*;

const KEYS: [KeyCode; 10] = [
    ArrowLeft, ArrowRight, ArrowUp, ArrowDown, Tab, Enter, Enter, Escape, Backspace, F11,
];
const LETTERS: [&str; 9] = ["n", "u", "r", "c", "p", "m", "h", "x", "ß"];

fn any_input(rig: &mut Rig, random: &mut Random) {
    let mut point = || {
        vec2(
            random.random_range(-20.0..700.0),
            random.random_range(-20.0..800.0),
        )
    };
    let (from, to) = (point(), point());
    match random.random_range(0..100) {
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
        _ => {
            let game = random_game(
                seeded(random.random_range(3..=5), random.random()),
                random.random_range(0..200),
            );
            let code = record_of(&game).to_code();
            rig.act(Action::Receive(
                if random.random() {
                    code
                } else {
                    mutated(&code, random)
                }
                .into(),
            ));
        }
    }
    if random.random_bool(0.5) {
        rig.frame(random.random_range(1..200));
    }
}

/// Backs out of whatever is open, and counts the entities of a fresh game.
fn calm_down(rig: &mut Rig) -> u32 {
    rig.resize(480.0, 720.0);
    rig.frame(16);
    for presses in 0.. {
        if rig.page().kind != PageKind::Sheet && rig.page().title != "Replay" {
            break;
        }
        assert!(presses < 30, "stuck on {}", rig.page().title);
        rig.key(Escape);
    }
    rig.act(Action::Nothing);
    rig.settle();
    if rig.page().title != "Replay" {
        rig.assert_shows_game();
    }
    rig.act(Action::NewGame(Some(Rules::default())));
    rig.frame(5000);
    rig.act(Action::Nothing);
    rig.settle();
    rig.entity_count()
}

/// Returns the titles of the screens that it saw.
pub fn storm(inputs: usize, seed: u64) -> BTreeSet<String> {
    let (store, mut random, mut titles) = (Memory::default(), random(seed), BTreeSet::new());
    let mut rig = Rig::on(store.clone(), Some(seeded(3, seed)));
    let mut entities = None;
    for number in 1..=inputs {
        any_input(&mut rig, &mut random);
        titles.insert(rig.page().title.clone());
        if number % 1000 == 0 {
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
    assert!(
        library
            .list()
            .into_iter()
            .all(|(id, _)| library.load(id).is_some())
    );
    titles
}

#[test]
fn a_storm_of_inputs_leaves_no_stuck_screen_and_no_entity() {
    assert!(storm(5000, 1).len() >= 15);
}
