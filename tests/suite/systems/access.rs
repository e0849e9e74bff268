//! Every screen, for every kind of player.

use std::collections::BTreeSet;

use bevy::prelude::*;
use twenty48::{internals::*, rules::Direction::*};

use super::rig::*;
use crate::support::*;

/// Goes through every screen by touch, but for the keys that rebinding asks for.
pub fn tour(mut look_at: impl FnMut(&mut Rig)) {
    let store = Memory::default();
    save(
        &mut store.library(),
        &random_game(seeded(4, 1), usize::MAX),
        None,
    );
    let mut rig = Rig::on(store, Some(typed("1024 1024 0/0 0 0/0 0 0")));
    let mut walk = |rig: &mut Rig, route: &str| {
        look_at(rig);
        for label in route.split(", ") {
            rig.tap(label);
            if label == "Review" {
                rig.wait_until(|rig| rig.get::<Reviewing>().review.is_some());
            }
            look_at(rig);
        }
    };
    rig.play(Left);
    walk(
        &mut rig,
        "Keep going, Menu, How to play, Back, Size and rules, Back, Daily game, Back",
    );
    walk(
        &mut rig,
        "Share, Back, Statistics, Back, Import, Back, Settings, Keys, Undo, Add a key",
    );
    rig.letter("n");
    walk(&mut rig, "Cancel, Back, Back, Back, History");
    let finished = format!("{} points", random_game(seeded(4, 1), usize::MAX).score());
    walk(
        &mut rig,
        &finished.replacen('1', "1,", usize::from(finished.len() > 10)),
    );
    walk(
        &mut rig,
        "Delete, Keep it, Review, Back, Resume, Menu, Watch, Close the replay",
    );
    rig.act(Action::Receive(record_of(&long_game(50)).to_code().into()));
    walk(&mut rig, "Play the same tiles, Menu, Slow, Stop");
}

#[test]
fn the_tour_sees_every_screen() {
    let mut titles = BTreeSet::new();
    tour(|rig| _ = titles.insert(rig.page().title.clone()));
    assert_eq!(titles.len(), 22, "{titles:?}");
}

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
            rig.page().title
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
    tour(|rig| {
        rig.resize(320.0, 480.0);
        rig.settle_unless_playing();
        let count = rig.page().controls().count();
        for step in steps {
            assert_eq!(
                reachable(rig, &vec![step; count]),
                count,
                "{}",
                rig.page().title
            );
        }
    });
}

#[test]
fn a_gamepad_alone_changes_a_setting() {
    use GamepadButton::*;
    let mut rig = Rig::new(seeded(4, 1));
    for button in [
        Start, DPadDown, DPadRight, South, DPadRight, DPadRight, South, East, East,
    ] {
        rig.pad(button);
    }
    assert_eq!(rig.get::<Settings>().theme, Some(ThemeName::Dark));
    assert_eq!(
        (rig.page().kind, rig.game().moves().len()),
        (PageKind::Toolbar, 0)
    );
}

#[test]
fn screen_readers_get_every_control_and_cell_of_every_screen() {
    use accesskit::{NodeId, Role};
    tour(|rig| {
        rig.frame(16);
        let tree = accessibility_tree(rig.get(), NodeId(0), 1.0);
        let with_role = |roles: &[Role]| -> Vec<String> {
            let nodes = tree
                .nodes
                .iter()
                .filter(|(_, node)| roles.contains(&node.role()));
            nodes
                .map(|(_, node)| node.label().unwrap().to_owned())
                .collect()
        };
        let spoken = with_role(&[Role::Button, Role::Slider]);
        assert_eq!(spoken.len(), rig.page().controls().count());
        assert!(
            rig.page()
                .controls()
                .zip(&spoken)
                .all(|(control, label)| label.contains(&control.label))
        );
        assert_eq!(
            with_role(&[Role::GridCell]).len(),
            rig.get::<Mirror>().rows.len().pow(2)
        );

        // AccessKit panics on a tree in which a node has no parent, or two.
        let mut children: Vec<NodeId> = tree
            .nodes
            .iter()
            .flat_map(|(_, node)| node.children())
            .copied()
            .collect();
        let mut ids: Vec<NodeId> = tree.nodes.iter().map(|(id, _)| *id).collect();
        children.push(NodeId(0));
        children.sort();
        ids.sort();
        assert!(children == ids && ids.is_sorted_by(|a, b| a < b) && ids.contains(&tree.focus));
    });
}
