use super::{autoplay::Pace, first_help::Help, hint::Hint};
use crate::{
    engine::{Engine, Level, tests::support::CERTAIN},
    game::{
        features::{
            accessibility::Narration,
            analysis::Analyse,
            saved_games::Source,
            study::{CoachLink, Sandbox},
        },
        tests::prelude::*,
    },
};

pub fn join_tour(app: &mut App) {
    add_leg(app, |tour| {
        tour.rig.act(NewGame::With(*tour.finished.setup()));
        tour.rig.play_all(&tour.finished.moves()[..60]);
        tour.rig.letter("u");
        tour.walk("Play on unaided");
        tour.rig.act(NewGame::SameRules);
        tour.walk_from_menu("This game, Watch the coach, Stop");
    });
}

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
    assert!(rig.record().marks.coach);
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
    assert!(rig.record().marks.coach);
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
        assert!(!rig.record().is_assisted());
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
    rig.visit(&["Menu", "This game", "Analyse"]);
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

#[test]
fn a_certain_win_is_announced_and_shown_without_moving_the_game() {
    let mut rig = Rig::new(typed(CERTAIN));
    rig.tap("Hint");
    rig.wait_for_coach();
    rig.assert_says("Slide left: it makes 32768 within 12 moves, whatever tiles come.");
    rig.press("Show the sure win");
    rig.wait_until(|rig| rig.screen::<Sandbox>().game.moves().len() == 2);
    rig.letter("u");
    (0..100).for_each(|_| rig.frame(40));
    assert_eq!(rig.screen::<Sandbox>().game.moves().len(), 1);
    rig.wait_for_coach();
    rig.press("Show the sure win");
    rig.wait_until(|rig| rig.screen::<Sandbox>().game.board().highest() == 15);
    rig.wait_for_coach();
    rig.settle();
    assert_eq!(rig.screen::<Sandbox>().game.moves().len(), 12);
    rig.tap("Back");
    assert_eq!(rig.game().board(), board(CERTAIN));
    rig.assert_shows_game();
}

#[test]
fn the_first_help_in_a_game_well_under_way_takes_a_second_step() {
    let is_assisted = |rig: &Rig| rig.record().is_assisted();
    let asks: [fn(&mut Rig); 4] = [
        |rig| rig.tap("Undo"),
        |rig| rig.letter("c"),
        |rig| rig.letter("p"),
        |rig| rig.visit(&["Menu", "This game", "Watch the coach"]),
    ];
    for ask in asks {
        let (mut rig, game) = in_play(&TestStore::default(), 60);
        let buttons = ["Undo", "Hint"].map(|label| rig.area_of(label).center());
        for stray in buttons {
            if rig.page().id.name == "Toolbar" {
                ask(&mut rig);
            }
            rig.assert_says("Won't count for your best");
            rig.frame(600);
            rig.swipe(stray, stray);
        }
        ["u", "u", "c", "c"]
            .into_iter()
            .for_each(|key| rig.letter(key));
        rig.play(random_game(*game.setup(), 61).moves()[60]);
        rig.wait_for_coach();
        assert_eq!(
            (
                rig.page().id.name,
                rig.game().moves().len(),
                is_assisted(&rig)
            ),
            ("Toolbar", 61, false)
        );
        ask(&mut rig);
        rig.key(KeyCode::Enter);
        rig.wait_until(is_assisted);
        rig.letter("u");
        assert_eq!(rig.page().id.name, "Toolbar");
    }
}
