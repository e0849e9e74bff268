use chrono::TimeDelta;

use super::practice::{Practice, Practise};
use crate::{
    coach::{Pattern, RankedMove},
    engine::Engine,
    game::{features::study::BoardMarks, tests::prelude::*},
};

pub fn join_tour(app: &mut App) {
    add_leg(app, |tour| {
        tour.walk_from_menu("Practice, Keep the corner, Show the answer, Analyse, Back");
    });
}

fn ranked(rig: &Rig) -> Vec<RankedMove> {
    let question = rig.screen::<Practice>().question().unwrap();
    crate::coach::rank(&mut Engine::default(), question).0
}

/// With the worst of the right moves, or of the wrong ones.
fn answer(rig: &mut Rig, is_right: bool) {
    let chosen = ranked(rig)
        .into_iter()
        .rfind(|ranked| ranked.grade.is_sound() == is_right);
    rig.play(chosen.unwrap().direction);
    rig.wait_for_coach();
    rig.assert_says(if is_right { "Correct" } else { "Not this time" });
}

#[test]
fn a_lesson_hides_its_answer_explains_it_and_brings_a_missed_one_back() {
    let store = TestStore::default();
    let mut rig = Rig::on(store.clone(), Some(seeded(4, 1)));
    rig.visit(&["Menu", "Practice", "Keep the corner"]);
    rig.wait_for_coach();
    let (first, round) = (
        rig.screen::<Practice>().board,
        rig.screen::<Practice>().round,
    );
    rig.assert_shows(first);
    assert_eq!(*rig.get::<BoardMarks>(), default());

    answer(&mut rig, false);
    rig.assert_says("out of its corner.");
    assert_eq!(
        rig.get::<BoardMarks>().advised,
        Some(ranked(&rig)[0].direction)
    );
    // A second slide is no second answer.
    rig.play(ranked(&rig)[0].direction);
    rig.assert_says("Not this time");
    for _ in 0..round {
        rig.key(KeyCode::Enter);
        answer(&mut rig, true);
    }
    assert_eq!(rig.screen::<Practice>().puzzle().unwrap().board, first);
    rig.tap("Next");
    rig.assert_says(&format!("{} of {round} at the first try", round - 1));
    rig.visit(&["Done", "Back", "History"]);
    rig.assert_says("Every game that you play is kept here");
    drop(rig);

    store.let_pass(TimeDelta::days(1));
    let mut rig = Rig::on(store, None);
    rig.visit(&["Menu", "Practice"]);
    rig.assert_says("Keep the corner: 1 to try again");
    rig.tap("Your mistakes");
    rig.assert_shows(first);
}

#[test]
fn a_move_as_good_as_the_best_is_right() {
    let mut rig = Rig::new(seeded(4, 1));
    rig.visit(&["Menu", "Practice"]);
    let mut second_bests = 0;
    for pattern in Pattern::LESSONS {
        rig.act(Practise(crate::storage::Topic::Pattern(pattern)));
        while rig.screen::<Practice>().puzzle().is_some() {
            second_bests += u32::from(ranked(&rig)[1].grade.is_sound());
            answer(&mut rig, true);
            rig.key(KeyCode::Enter);
        }
    }
    assert!(second_bests > 0);
}

#[test]
fn a_lost_game_gives_puzzles_unasked_and_someone_elses_gives_none() {
    // Up loses at once, and left is the only other move.
    const CHOICE: &str = "0 256 32 8/128 32 16 2/512 8 64 4/16 128 8 2";
    let mut lost = Game::new(typed(CHOICE));
    lost.play(Up);
    let mut rig = Rig::new(seeded(4, 1));
    rig.receive(Record::from(lost).to_code());
    rig.tap("Watch");
    rig.wait_for_coach();
    rig.act(NewGame::With(typed(CHOICE)));
    rig.visit(&["Menu", "Practice"]);
    rig.assert_says("Play a game to its end");

    rig.visit(&["Back", "Back"]);
    rig.play(Up);
    rig.wait_for_coach();
    rig.visit(&["Menu", "Practice", "Your mistakes"]);
    rig.assert_shows(board(CHOICE));
    rig.tap("Show the answer");
    rig.wait_for_coach();
    rig.assert_says("Up risks losing within 5 moves (100%).");
}
