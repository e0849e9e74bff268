//! Every screen, for every kind of player.

use std::collections::BTreeSet;

use super::prelude::*;
use crate::game::features::settings::ActiveSettings;

/// The controls that the focus can reach by these steps, each with a ring and in view.
fn reachable(rig: &mut Rig, steps: &[fn(&mut Rig)]) -> usize {
    let mut reached = BTreeSet::new();
    for step in steps {
        step(rig);
        rig.frame(16);
        rig.frame(16);
        let Some(index) = rig.get::<Focus>().0 else {
            continue;
        };
        let rings = rig
            .all::<Outline>()
            .iter()
            .filter(|ring| ring.color != Color::NONE)
            .count();
        let area = rig.control_areas()[index];
        assert!(
            rings == 1 && area.min.y >= 0.0 && area.max.y <= 480.0,
            "{}: {area:?}",
            rig.title()
        );
        reached.insert(index);
    }
    reached.len()
}

#[test]
fn every_control_is_reached_by_keyboard_and_by_gamepad_with_the_focus_in_view() {
    let steps: [fn(&mut Rig); 2] = [
        |rig| rig.key(KeyCode::Tab),
        |rig| rig.pad(GamepadButton::LeftTrigger),
    ];
    tour(Language::english, |rig| {
        rig.resize(320.0, 480.0);
        rig.settle_unless_playing();
        let count = rig.page().controls().count();
        for step in steps {
            assert_eq!(reachable(rig, &vec![step; count]), count, "{}", rig.title());
        }
    });
}

#[test]
fn a_gamepad_alone_changes_a_setting() {
    use GamepadButton::*;
    let mut rig = Rig::new(seeded(4, 1));
    for button in [
        Start, DPadDown, DPadDown, DPadDown, DPadDown, DPadDown, DPadDown, DPadDown, DPadDown,
        South, DPadDown, DPadLeft, South, East, East,
    ] {
        rig.pad(button);
    }
    assert_eq!(rig.get::<ActiveSettings>().theme, Some(ThemeName::Light));
    assert_eq!(
        (rig.page().kind, rig.game().moves().len()),
        (PageKind::Toolbar, 0)
    );
}
