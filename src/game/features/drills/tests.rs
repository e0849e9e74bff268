use super::drilling::Drilling;
use crate::{
    coach::hint,
    engine::Engine,
    game::{features::study::BoardMarks, tests::prelude::*},
};

pub fn join_tour(app: &mut App) {
    add_leg(app, |tour| {
        tour.walk_from_menu("Practice, Endgames, Snake · 512");
        tour.rig.play(Down);
        tour.rig.wait_for_coach();
        tour.walk("Last mistake, Back");
    });
}

fn play_to_the_end(rig: &mut Rig, mut choose: impl FnMut(&crate::rules::Board) -> Direction) {
    while !rig.screen::<Drilling>().has_ended() {
        let way = choose(&rig.screen::<Drilling>().board());
        rig.play(way);
    }
    rig.wait_until(|rig| rig.screen::<Drilling>().question().is_none());
    rig.settle();
}

#[test]
fn a_drill_is_judged_to_its_end_and_only_a_win_is_remembered() {
    let (store, mut engine, mut random) = (TestStore::default(), Engine::default(), random(1));
    let mut rig = Rig::on(store.clone(), Some(seeded(4, 1)));
    rig.visit(&["Menu", "Practice", "Endgames", "Block · 128"]);
    rig.assert_says("Build a second 128, and merge the two.");
    play_to_the_end(&mut rig, |board| {
        hint(
            &mut engine,
            Question {
                board: *board,
                fours: 10,
                target: Some(8),
            },
        )
        .unwrap()
    });
    rig.assert_says("You made 256!");
    rig.assert_says("Accuracy: 100%");
    rig.assert_says("Best: ");
    rig.key(KeyCode::Enter);
    assert_eq!(rig.title(), "Snake · 128");
    play_to_the_end(&mut rig, |_| any_direction(&mut random));
    rig.assert_says("Game over");
    assert!(rig.screen::<Drilling>().accuracy.so_far().unwrap() < 0.5);
    rig.tap("Last mistake");
    assert_eq!(rig.title(), "Trying moves");
    rig.visit(&["Back", "Start again", "Back", "Back", "Back", "Back"]);
    rig.assert_shows_game();
    assert!(rig.game().moves().is_empty() && !rig.record().is_assisted());
    drop(rig);
    let mut rig = Rig::on(store, None);
    rig.visit(&["Menu", "Practice", "Endgames"]);
    assert_eq!(rig.words().matches('%').count(), 1, "{}", rig.words());
}

#[test]
fn a_drill_goes_on_where_it_was_left_until_it_is_begun_again() {
    let (store, route) = (
        TestStore::default(),
        ["Menu", "Practice", "Endgames", "Snake · 128"],
    );
    let mut rig = Rig::on(store.clone(), None);
    rig.visit(&route);
    let start = rig.screen::<Drilling>().board();
    rig.play(Down);
    rig.wait_for_coach();
    rig.assert_says("The formation is broken");
    let (left, accuracy) = (
        rig.screen::<Drilling>().board(),
        rig.screen::<Drilling>().accuracy,
    );
    rig.tap("Last mistake");
    rig.wait_for_coach();
    rig.assert_says("Down (played)");
    assert_eq!(rig.get::<BoardMarks>().played, Some((Down, false)));
    drop(rig);

    let mut rig = Rig::on(store, None);
    rig.visit(&route);
    rig.assert_shows(left);
    assert_eq!(rig.screen::<Drilling>().accuracy, accuracy);
    rig.play_all(&[Left, Right]);
    rig.wait_for_coach();
    assert!(!rig.words().contains("Best"), "{}", rig.words());
    rig.visit(&["Start again", "Back", "Snake · 128"]);
    rig.assert_shows(start);
}
