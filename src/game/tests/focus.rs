//! The focus stays somewhere sensible, and in sight.

use super::prelude::*;

#[test]
fn it_lands_on_nothing_when_a_review_finishes_and_comes_back_when_it_is_left() {
    let mut rig = Rig::new(typed(TRAP));
    rig.play(Up);
    wait_for_result(&mut rig);
    rig.press("Show me");
    rig.wait_for_coach();
    assert_eq!(rig.get::<Focus>().0, None);
    rig.key(KeyCode::Escape);
    assert_eq!(rig.focused(), "Show me");
}

#[test]
fn it_stays_when_a_commands_last_key_is_removed() {
    let mut rig = Rig::new(seeded(4, 1));
    for label in ["Menu", "Settings", "Keys", "Mute", "Remove M"] {
        rig.press(label);
    }
    assert_eq!(rig.focused(), "Add a key");
}

#[test]
fn it_stays_on_the_slider_of_a_replay() {
    let mut rig = Rig::new(seeded(4, 1));
    rig.play_all(random_game(seeded(4, 1), 20).moves());
    for label in ["Menu", "This game", "Analyse", "Move"] {
        rig.press(label);
    }
    rig.play_all(&[Right, Right, Left]);
    assert_eq!(rig.focused(), "Move");
}

#[test]
fn how_to_play_has_a_ring_and_scrolls_by_keys() {
    let mut rig = Rig::new(seeded(4, 1));
    rig.resize(480.0, 320.0);
    rig.press("Menu");
    rig.press("How to play");
    assert_eq!(rig.focused(), "Hide");
    let offsets = [
        KeyCode::PageDown,
        KeyCode::End,
        KeyCode::PageUp,
        KeyCode::Home,
    ]
    .map(|key| {
        rig.key(key);
        rig.all::<ScrollPosition>()
            .iter()
            .map(|position| position.y)
            .fold(0.0, f32::max)
    });
    let [down, end, up, top] = offsets;
    assert!(
        200.0 < down && down < end && up < end - 200.0 && top == 0.0,
        "{offsets:?}"
    );
}

#[test]
fn up_and_down_follow_the_rows_that_are_drawn() {
    let mut rig = Rig::new(seeded(4, 1));
    for route in [&["Size and rules"][..], &["Daily game", "Past days"]] {
        rig.act(Navigate::ToBoard);
        rig.tap("Menu");
        rig.visit(route);
        rig.settle();
        let (areas, start) = (rig.control_areas(), if route.len() == 1 { 2 } else { 12 });
        rig.act(MoveFocus::To(rig.page().id_of(start)));
        rig.key(KeyCode::ArrowDown);
        let step = areas[rig.get::<Focus>().0.unwrap()].center() - areas[start].center();
        assert!(
            step.x.abs() <= 1.0 && (44.0..110.0).contains(&step.y),
            "{route:?}: {step}"
        );
        rig.key(KeyCode::ArrowUp);
        assert_eq!(rig.get::<Focus>().0, Some(start));
    }
}
