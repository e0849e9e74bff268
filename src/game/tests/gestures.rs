//! Nothing happens that the player did not mean.

use bevy::input::touch::TouchPhase::{Ended, Moved, Started};

use super::{input::roomy, prelude::*};

fn double_tap(rig: &mut Rig, label: &str) {
    rig.frame(500);
    let at = rig.area_of(label).center();
    rig.swipe(at, at);
    rig.frame(234);
    rig.swipe(at + 3.0, at + 3.0);
    rig.frame(16);
}

/// Two fingers land together, and move in step.
fn two_fingers(rig: &mut Rig, travels: [Vec2; 2]) {
    let starts = [vec2(180.0, 500.0), vec2(300.0, 520.0)];
    for (phase, share) in [
        (Started, 0.0),
        (Moved, 0.1),
        (Moved, 0.6),
        (Moved, 1.0),
        (Ended, 1.0),
    ] {
        for finger in 0..2 {
            rig.touch(
                finger as u64,
                phase,
                starts[finger] + travels[finger] * share,
            );
        }
        rig.frame(16);
    }
}

#[test]
fn the_second_tap_presses_nothing_that_the_first_brought_there() {
    let mut rig = Rig::new(typed("1024 1024 0/0 0 0/0 0 0"));
    rig.play(Left);
    rig.settle();
    double_tap(&mut rig, "Keep going");
    assert_eq!(
        (rig.page().id.name, rig.game().moves()),
        ("Toolbar", &[Left][..])
    );

    rig.letter("p");
    double_tap(&mut rig, "Stop");
    assert_eq!(
        (rig.page().id.name, rig.game().moves().first()),
        ("Toolbar", Some(&Left))
    );

    double_tap(&mut rig, "Menu");
    assert_eq!(rig.title(), "Menu");
    rig.visit(&["Settings", "Keys", "Slide left"]);
    double_tap(&mut rig, "Remove left arrow");
    rig.assert_says("Remove A\nRemove H");

    let mut rig = Rig::new(typed(TRAP));
    rig.play(Up);
    let mut once = Rig::new(typed(TRAP));
    once.play(Up);
    once.tap("New game");
    double_tap(&mut rig, "New game");
    assert_eq!(rig.record(), once.record());
}

#[test]
fn a_button_that_stays_takes_both_taps() {
    let mut rig = roomy();
    rig.play_all(&[Left, Up, Right]);
    double_tap(&mut rig, "Undo");
    assert_eq!(rig.game().moves(), [Left]);
    rig.letter("p");
    double_tap(&mut rig, "Speed");
    rig.assert_says("Speed: Fast\n");
}

#[test]
fn a_swipe_right_after_a_tap_is_not_delayed_or_lost() {
    let mut rig = Rig::new(typed("1024 1024 0/0 0 0/0 0 0"));
    rig.play(Left);
    rig.settle();
    rig.tap("Keep going");
    let at = rig.area_of("New game").center();
    rig.touch(1, Started, at);
    rig.touch(1, Moved, at + Vec2::Y * 30.0);
    rig.frame(16);
    assert_eq!(rig.game().moves(), [Left, Down]);
}

#[test]
fn a_short_flick_within_a_button_is_a_slide() {
    let mut rig = roomy();
    let at = rig.area_of("New game").center();
    rig.swipe(at, at + Vec2::X * 24.0);
    assert_eq!(rig.game().moves(), [Right]);
}

#[test]
fn a_pinch_is_no_move_and_a_swipe_with_two_fingers_is_one() {
    let mut rig = roomy();
    for [first, second] in [[-60.0, 60.0], [45.0, -45.0], [0.0, 90.0], [-90.0, 4.0]] {
        two_fingers(&mut rig, [Vec2::X * first, Vec2::X * second]);
        assert_eq!(rig.game().moves(), [], "{first} and {second}");
    }
    two_fingers(&mut rig, [vec2(5.0, -80.0), vec2(-5.0, -70.0)]);
    two_fingers(&mut rig, [Vec2::X * 80.0; 2]);
    assert_eq!(rig.game().moves(), [Up, Right]);
}

#[test]
fn a_thumb_that_rests_on_the_screen_delays_no_swipe() {
    let mut rig = roomy();
    rig.touch(1, Started, vec2(20.0, 500.0));
    rig.frame(16);
    rig.frame(1000);
    rig.touch(2, Started, vec2(300.0, 500.0));
    rig.touch(2, Moved, vec2(260.0, 500.0));
    rig.frame(16);
    assert_eq!(rig.game().moves(), [Left]);
}

#[test]
fn a_gamepad_does_nothing_while_another_window_has_the_focus() {
    let mut rig = roomy();
    for (focused, moves) in [(false, &[][..]), (true, &[Left])] {
        let world = rig.app.world_mut();
        world
            .query::<&mut Window>()
            .single_mut(world)
            .unwrap()
            .focused = focused;
        rig.pad(GamepadButton::DPadLeft);
        assert_eq!(rig.game().moves(), moves);
    }
}

#[test]
fn keys_and_taps_within_one_frame_keep_their_order() {
    let mut rig = roomy();
    let undo = rig.area_of("Undo").center();
    rig.queue_key(arrow(Left), "");
    rig.queue_key(arrow(Up), "");
    rig.touch(1, Started, undo);
    rig.touch(1, Ended, undo);
    rig.queue_key(arrow(Down), "");
    rig.frame(16);
    assert_eq!(rig.game().moves(), [Left, Down]);
}
