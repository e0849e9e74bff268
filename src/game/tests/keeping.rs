//! Work that is no game outlasts Back and a reload.

use super::prelude::*;

#[test]
fn a_followed_game_slides_is_kept_and_can_be_corrected() {
    let store = TestStore::default();
    let mut rig = Rig::on(store.clone(), None);
    rig.receive("2 0 0 2/0 0 0 0/0 0 0 0/0 0 0 0");
    rig.tap("Follow a game");
    rig.play(Left);
    assert!(
        rig.all::<Pose>()
            .iter()
            .any(|pose| pose.place != pose.place.round())
    );
    rig.letter("2");
    rig.play(Down);
    rig.letter("4");
    let followed = board("4 0 0 0/0 0 0 0/0 0 0 0/4 2 0 0");
    rig.key(KeyCode::Escape);
    rig.assert_shows(followed);
    rig.receive("8 0 0/0 0 0/0 0 0");
    drop(rig);

    let mut rig = Rig::on(store, None);
    rig.visit(&["Menu", "Set up a board"]);
    rig.assert_shows(board("8 0 0/0 0 0/0 0 0"));
    rig.tap("Go on following");
    rig.assert_shows(followed);
    rig.assert_says("Moves: 2");
    rig.visit(&["Undo", "Undo", "Correct the board", "8", "Follow a game"]);
    rig.assert_shows(board("8 2 0 0/0 0 0 0/0 0 0 0/0 0 0 0"));
}

#[test]
fn a_drill_goes_on_where_it_was_left_until_it_is_begun_again() {
    let (store, route) = (
        TestStore::default(),
        ["Menu", "Puzzles", "Endgames", "Snake · 128"],
    );
    let mut rig = Rig::on(store.clone(), None);
    rig.visit(&route);
    let start = rig.get::<Drilling>().board();
    rig.play(Down);
    rig.wait_for_coach();
    rig.assert_says("The formation is broken");
    let (left, accuracy) = (
        rig.get::<Drilling>().board(),
        rig.get::<Drilling>().accuracy,
    );
    rig.tap("Last mistake");
    rig.wait_for_coach();
    rig.assert_says("Down (played)");
    assert_eq!(rig.get::<BoardMarks>().played, Some((Down, false)));
    drop(rig);

    let mut rig = Rig::on(store, None);
    rig.visit(&route);
    rig.assert_shows(left);
    assert_eq!(rig.get::<Drilling>().accuracy, accuracy);
    rig.play_all(&[Left, Right]);
    rig.wait_for_coach();
    assert!(!rig.words().contains("Best"), "{}", rig.words());
    rig.visit(&["Start again", "Back", "Snake · 128"]);
    rig.assert_shows(start);
}
