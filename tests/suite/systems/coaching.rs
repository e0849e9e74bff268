use bevy::prelude::*;
use twenty48::{internals::*, rules::Direction::*};

use super::rig::*;
use crate::support::*;

fn hint_for(game: &Game) -> Hint {
    Hint::Shown(
        Coach::default()
            .best_move(&game.board(), 10, Level::Standard)
            .unwrap(),
    )
}

fn is_shown(rig: &Rig) -> bool {
    matches!(rig.get::<Hint>(), Hint::Shown(_))
}

#[test]
fn a_hint_is_shown_marks_the_game_and_goes_with_the_next_move() {
    let mut rig = Rig::new(seeded(4, 1));
    rig.play_all(random_game(seeded(4, 1), 30).moves());
    rig.tap("Hint");
    rig.wait_until(is_shown);
    assert_eq!(*rig.get::<Hint>(), hint_for(rig.game()));
    rig.assert_says("The coach would slide");
    assert!(rig.get::<Session>().record().marks.coach);
    rig.play_all(&[Left, Down]);
    assert_eq!(*rig.get::<Hint>(), Hint::None);
}

#[test]
fn an_answer_for_an_old_board_is_never_shown() {
    let (mut rig, game) = (Rig::new(seeded(4, 2)), random_game(seeded(4, 2), 40));
    for (number, &direction) in game.moves().iter().enumerate() {
        rig.letter("c");
        std::thread::sleep(std::time::Duration::from_millis(number as u64 % 3 * 4));
        rig.play(direction);
        rig.frame(16);
        assert_eq!(*rig.get::<Hint>(), Hint::None);
        rig.letter("c");
        rig.wait_until(is_shown);
        assert_eq!(*rig.get::<Hint>(), hint_for(rig.game()));
    }
}

#[test]
fn autoplay_plays_the_coachs_game_at_every_pace_and_to_its_end() {
    let mut rig = Rig::new(seeded(3, 1));
    rig.letter("p");
    for (moves, next) in [(2, "Speed: Slow"), (5, "Speed: Brisk"), (12, "Speed: Fast")] {
        rig.wait_until(|rig| rig.game().moves().len() >= moves);
        rig.tap(next);
    }
    rig.wait_until(|rig| rig.page().title == "Game over");
    assert_eq!(
        *rig.game(),
        coached_game(seeded(3, 1), Level::Standard, usize::MAX)
    );
    assert!(rig.get::<Session>().record().marks.coach);
    rig.assert_shows_game();
}

#[test]
fn any_input_takes_the_game_back() {
    let inputs: [fn(&mut Rig); 4] = [
        |rig| rig.letter("x"),
        |rig| rig.play(Left),
        |rig| rig.swipe(vec2(200.0, 500.0), vec2(200.0, 500.0)),
        |rig| rig.tap("Stop"),
    ];
    for input in inputs {
        let mut rig = Rig::new(seeded(4, 1));
        rig.act(Action::Autoplay(Pace::Fastest));
        rig.wait_until(|rig| rig.game().moves().len() > 5);
        input(&mut rig);
        let stopped_at = rig.game().clone();
        std::thread::sleep(std::time::Duration::from_millis(150));
        rig.assert_shows_game();
        assert_eq!(*rig.game(), stopped_at);
    }
}

#[test]
fn the_review_at_game_over_shows_the_mistake_and_lets_the_player_try_again() {
    let mut rig = Rig::new(typed(TRAP));
    rig.play(Up);
    rig.tap("Review");
    rig.wait_until(|rig| rig.words().contains("One clear mistake"));
    rig.assert_says("You slid up. Better was");
    rig.tap("Try again from move 1");
    assert_eq!(rig.game().board(), board(TRAP));
    rig.assert_shows_game();
    rig.visit(&["Menu", "History", "0 points", "Review"]);
    rig.wait_until(|rig| rig.words().contains("One clear mistake"));
}

#[test]
fn a_review_shows_progress_and_can_be_cancelled() {
    let store = Memory::default();
    save(&mut store.library(), &long_game(300_000), None);
    let mut rig = Rig::on(store, None);
    rig.visit(&["Menu", "Review"]);
    rig.wait_until(|rig| rig.get::<Reviewing>().progress > 0.0);
    rig.assert_says("Reviewing the game");
    rig.visit(&["Cancel", "Back", "Hint"]);
    rig.wait_until(is_shown);
    assert!(rig.get::<Reviewing>().review.is_none());
}
