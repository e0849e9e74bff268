//! Whole turns, through all of the plugins.

use rand::RngExt;

use super::prelude::*;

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
