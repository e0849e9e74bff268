use super::prelude::*;
use crate::{
    coach::{Question, hint},
    engine::{Engine, tests::support::CERTAIN},
};

fn play_to_the_end(rig: &mut Rig, mut choose: impl FnMut(&crate::rules::Board) -> Direction) {
    while !rig.get::<Drilling>().has_ended() {
        let way = choose(&rig.get::<Drilling>().board());
        rig.play(way);
    }
    rig.wait_until(|rig| rig.get::<Drilling>().question().is_none());
    rig.settle();
}

#[test]
fn a_drill_is_judged_to_its_end_and_only_a_win_is_remembered() {
    let (store, mut engine, mut random) = (TestStore::default(), Engine::default(), random(1));
    let mut rig = Rig::on(store.clone(), Some(seeded(4, 1)));
    rig.visit(&["Menu", "Puzzles", "Endgames", "Block · 128"]);
    rig.assert_says("Build a second 128, and make 256.");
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
    assert!(rig.get::<Drilling>().accuracy.so_far().unwrap() < 0.5);
    rig.tap("Last mistake");
    assert_eq!(rig.title(), "Trying moves");
    rig.visit(&["Back", "Start again", "Back", "Back", "Back", "Back"]);
    rig.assert_shows_game();
    assert!(rig.game().moves().is_empty() && !rig.get::<CurrentGame>().record().is_assisted());
    drop(rig);
    let mut rig = Rig::on(store, None);
    rig.visit(&["Menu", "Puzzles", "Endgames"]);
    assert_eq!(rig.words().matches('%').count(), 1, "{}", rig.words());
}

#[test]
fn a_certain_win_is_announced_and_shown_without_moving_the_game() {
    let mut rig = Rig::new(typed(CERTAIN));
    rig.tap("Hint");
    rig.wait_for_coach();
    rig.assert_says("Slide left: it makes 32768 within 12 moves, whatever tiles come.");
    rig.press("Show the sure win");
    rig.wait_until(|rig| rig.get::<Sandbox>().game.moves().len() == 2);
    rig.letter("u");
    (0..100).for_each(|_| rig.frame(40));
    assert_eq!(rig.get::<Sandbox>().game.moves().len(), 1);
    rig.wait_for_coach();
    rig.press("Show the sure win");
    rig.wait_until(|rig| rig.get::<Sandbox>().game.board().highest() == 15);
    rig.wait_for_coach();
    rig.settle();
    assert_eq!(rig.get::<Sandbox>().game.moves().len(), 12);
    rig.tap("Back");
    assert_eq!(rig.game().board(), board(CERTAIN));
    rig.assert_shows_game();
}

#[test]
fn the_numbers_say_whose_chance_they_are_or_why_there_are_none() {
    for (text, whose, best) in [
        (
            "128 64 8/4 16 4/2 2 8",
            "Exact chance that perfect play makes 256",
            "Left: Best · 86.",
        ),
        (
            "16384 4096 1024 256/8192 2048 512 128/2 2 2 4/0 0 2 2",
            "Chance that the engine makes 32768",
            ": Best · 8",
        ),
        ("2 0 0 0 0/0 0 0 0 2", "No chance is known here", ": Best, "),
        (
            "512 2 0 0/0 0 0 2",
            "You have made the largest tile",
            ": Best, ",
        ),
    ] {
        let mut rig = Rig::new(seeded(4, 1));
        rig.receive(text);
        rig.tap("Analyse");
        rig.wait_for_coach();
        rig.assert_says(whose);
        rig.assert_says(best);
    }
}
