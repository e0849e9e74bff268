use super::prelude::*;
use crate::{
    coach::Question,
    engine::{Engine, Level},
};

fn coached_game(setup: Setup, level: Level, length: usize) -> Game {
    Engine::default().play_game(setup, level, length)
}

fn hint_for(game: &Game) -> Hint {
    let ranking = crate::coach::rank(&mut Engine::default(), Question::new(game.board(), 10));
    Hint::Shown(ranking.best().unwrap())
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
    rig.assert_says(": it ");
    assert!(rig.get::<CurrentGame>().record().marks.coach);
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
    rig.wait_until(|rig| rig.title() == "Game over");
    assert_eq!(
        *rig.game(),
        coached_game(seeded(3, 1), Level::Standard, usize::MAX)
    );
    assert!(rig.get::<CurrentGame>().record().marks.coach);
    rig.assert_shows_game();
}

#[test]
fn any_input_takes_the_game_back() {
    let inputs: [fn(&mut Rig); 6] = [
        |rig| rig.letter("p"),
        |rig| rig.key(KeyCode::Escape),
        |rig| rig.letter("x"),
        |rig| rig.play(Left),
        |rig| rig.swipe(vec2(200.0, 500.0), vec2(200.0, 500.0)),
        |rig| rig.tap("Stop"),
    ];
    for input in inputs {
        let mut rig = Rig::new(seeded(4, 1));
        rig.act(Help::Autoplay(Pace::Fastest));
        rig.wait_until(|rig| rig.game().moves().len() > 5);
        input(&mut rig);
        assert_eq!(rig.page().id.name, "Toolbar");
        let stopped_at = rig.game().clone();
        std::thread::sleep(std::time::Duration::from_millis(150));
        rig.assert_shows_game();
        assert_eq!(*rig.game(), stopped_at);
    }
}

#[test]
fn a_hint_gives_its_reason() {
    let mut rig = Rig::new(typed("512 256 8 4/0 16 4 128/0 2 4 16/0 0 0 2"));
    rig.letter("c");
    rig.wait_until(is_shown);
    rig.assert_says("Slide up: it keeps your top row together.");
}

#[test]
fn the_win_is_not_still_on_show_when_autoplay_is_stopped_long_after_it() {
    let mut rig = Rig::new(typed("1024 1024 0 0/0 0 0 0/0 0 0 0/0 0 0 0"));
    rig.act(Help::Autoplay(Pace::Fastest));
    rig.wait_until(|rig| rig.game().moves().len() > 100 && rig.game().score() > 3000);
    rig.tap("Stop");
    assert_eq!(rig.page().id.name, "Toolbar");
}

#[test]
fn a_coach_that_hangs_or_fails_says_so_and_has_not_helped() {
    let (mut rig, coach) = (Rig::new(seeded(4, 1)), Puppet::default());
    rig.app.insert_resource(CoachLink::new(coach.clone()));
    rig.play_all(&[Down, Up]);
    let asks: [fn(&mut Rig); 2] = [
        |rig| {
            rig.letter("c");
            rig.frame(300);
            rig.assert_says("The coach is thinking");
        },
        |rig| rig.letter("p"),
    ];
    for ask in asks {
        ask(&mut rig);
        coach.say(Reply::Failed);
        rig.settle();
        rig.assert_says("The coach could not be started.");
        rig.assert_says("Slide with the arrow keys");
        assert!(!rig.get::<CurrentGame>().record().is_assisted());
    }
    rig.act(Analyse(Source::Current));
    coach.say(Reply::Failed);
    rig.play(Left);
    coach.say(Reply::Failed);
    rig.settle();
    rig.assert_says("Review the game");
    assert_eq!(rig.get::<CoachLink>().serving(), None);
}

#[test]
fn screen_readers_hear_autoplay_start_and_stop_and_a_review_finish() {
    let mut rig = Rig::new(seeded(4, 1));
    let said = |rig: &Rig| rig.get::<Narration>().announcement.clone();
    rig.play_all(&[Down, Up]);
    rig.letter("p");
    assert!(said(&rig).starts_with("The coach plays."));
    rig.letter("p");
    assert!(said(&rig).starts_with("The coach has stopped."));
    rig.visit(&["Menu", "Analyse"]);
    rig.wait_until(|rig| said(rig).starts_with("No clear mistake"));
}

#[test]
fn holding_the_key_that_started_autoplay_does_not_stop_it() {
    let mut rig = Rig::new(seeded(4, 1));
    for is_repeat in [false, true, true] {
        rig.key_message(
            KeyCode::KeyP,
            "p",
            bevy::input::ButtonState::Pressed,
            is_repeat,
        );
    }
    rig.frame(16);
    assert_eq!(rig.title(), "Autoplay");
}
