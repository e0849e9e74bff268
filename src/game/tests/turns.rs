use rand::RngExt;

use super::prelude::*;

const LAST_MOVE: &str = "2 2 8 16/8 16 32 64/16 32 64 128/32 64 128 256";

fn state(rig: &Rig) -> GameState {
    *rig.get::<State<GameState>>().get()
}

#[test]
fn the_systems_equal_the_plain_rules_over_whole_games() {
    for (size, seed) in [(3, 1), (4, 2), (4, 3), (5, 4)] {
        let (mut rig, mut plain) = (Rig::new(seeded(size, seed)), Game::new(seeded(size, seed)));
        let mut random = random(seed);
        while !plain.board().is_over() {
            assert_eq!(state(&rig), GameState::Playing);
            for _ in 0..random.random_range(1..6) {
                let direction = any_direction(&mut random);
                rig.queue_key(arrow(direction), "");
                plain.play(direction);
            }
            rig.frame(16);
            assert_eq!(*rig.game(), plain);
        }
        assert_eq!(state(&rig), GameState::Over);
        rig.assert_shows_game();
    }
}

#[test]
fn game_over_comes_at_once_outlasts_move_keys_and_gives_way_to_a_new_game() {
    for by_key in [true, false] {
        let mut rig = Rig::new(Setup {
            seed: 3,
            ..typed(LAST_MOVE)
        });
        rig.play(Left);
        assert_eq!(state(&rig), GameState::Over);
        for direction in [Left, Up, Right, Down] {
            rig.play(direction);
        }
        assert_eq!(rig.title(), "Game over");
        match by_key {
            true => rig.key(KeyCode::Enter),
            false => rig.tap("New game"),
        }
        assert_eq!((state(&rig), rig.game().score()), (GameState::Playing, 0));
        rig.assert_shows_game();
    }
}

#[test]
fn a_win_on_the_last_move_is_shown_with_the_end() {
    let mut rig = Rig::new(typed(&LAST_MOVE.replace("2 2 8", "1024 1024 8")));
    rig.play(Left);
    assert_eq!(state(&rig), GameState::Over);
    assert_eq!(rig.title(), "You made 2048!");
}

#[test]
fn the_win_is_celebrated_once() {
    let mut rig = Rig::new(typed("1024 1024 0 0/0 0 0 0/1024 0 0 0/1024 0 0 0"));
    rig.play(Left);
    rig.settle();
    assert_eq!(rig.title(), "You made 2048!");
    rig.tap("Keep going");
    rig.play(Down);
    assert_eq!(
        rig.game().board().values().filter(|&v| v == 2048).count(),
        2
    );
    assert_ne!(rig.title(), "You made 2048!");
}

#[test]
fn the_win_holds_up_no_move_and_only_a_deliberate_one_dismisses_it() {
    let mut rig = Rig::new(typed("1024 1024 0/0 0 0/0 0 0"));
    rig.frame(5000);
    rig.play(Left);
    rig.play(Right);
    assert_eq!(rig.game().moves(), [Left, Right]);
    rig.settle();
    rig.frame(2000);
    assert_eq!(rig.title(), "You made 2048!");
    rig.play(Down);
    assert_ne!(rig.title(), "You made 2048!");
}
