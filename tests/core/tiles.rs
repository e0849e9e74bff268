//! Tile entities slide, pop and grow, and always end where the rules have them.

use bevy::prelude::*;
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};
use twenty48::game::core::*;

use crate::game::{ARROWS, TestGame};

const LONE_TILE: &str = "0 0 0 64/0 0 0 0/0 0 0 0/0 0 0 0";

/// A square board with a 2 in its first cell.
fn one_tile(side: usize) -> String {
    vec![vec!["0"; side].join(" "); side]
        .join("/")
        .replacen('0', "2", 1)
}

#[test]
fn a_slide_passes_through_the_places_between_and_takes_100_ms() {
    let mut game = TestGame::on(LONE_TILE);
    game.press(KeyCode::ArrowLeft);
    let mut last = 3.0;
    for _ in 0..9 {
        game.frame(10);
        let x = game.pose_of(64).unwrap().place.x;
        assert!(0.0 < x && x < last, "{x} after {last}");
        last = x;
    }
    game.frame(10);
    assert_eq!(game.pose_of(64).unwrap().place, Vec2::ZERO);
}

#[test]
fn a_merge_pops_to_1_2_and_the_new_tile_grows_after_the_slide() {
    let mut game = TestGame::on("64 0 0 64/0 0 0 0/0 0 0 0/0 0 0 0");
    game.press(KeyCode::ArrowLeft);
    let (mut largest, mut growth) = (0.0f32, Vec::new());
    for elapsed in (5..=300).step_by(5) {
        game.frame(5);
        let merged = game.pose_of(128);
        assert!(merged.is_none() || elapsed >= 100);
        largest = largest.max(merged.map_or(0.0, |pose| pose.scale));
        growth.extend(
            game.all::<Pose>()
                .iter()
                .find(|p| p.face < 3)
                .map(|p| p.scale),
        );
    }
    assert!((largest - 1.2).abs() < 0.01, "{largest}");
    assert!(growth.is_sorted() && growth[18] == 0.0 && growth[59] == 1.0);
    assert!(growth.iter().any(|&scale| 0.3 < scale && scale < 0.7));
}

#[test]
fn a_tile_caught_in_mid_slide_carries_on_from_where_it_is_drawn() {
    let mut game = TestGame::on(LONE_TILE);
    game.press(KeyCode::ArrowLeft);
    game.frame(16);
    game.frame(20);
    let caught = game.pose_of(64).unwrap().place;
    assert!(0.5 < caught.x && caught.x < 2.5);
    game.press(KeyCode::ArrowDown);
    game.frame(1);
    let next = game.pose_of(64).unwrap().place;
    assert!(next.y > 0.0 && next.distance(caught) < 0.1);
}

#[test]
fn the_first_move_after_a_long_pause_animates() {
    let mut game = TestGame::on(LONE_TILE);
    game.press(KeyCode::ArrowLeft);
    game.frame(60_000);
    assert!(game.pose_of(64).unwrap().place.x > 2.0);
}

#[test]
fn a_blocked_move_nudges_the_tiles_and_puts_them_back() {
    let mut game = TestGame::on(LONE_TILE);
    let drawn_x = |game: &mut TestGame| {
        let world = game.0.world_mut();
        let mut tiles = world.query_filtered::<&UiGlobalTransform, With<Tile>>();
        tiles.single(world).unwrap().translation.x
    };
    let resting = drawn_x(&mut game);
    game.press(KeyCode::ArrowRight);
    game.frame(16);
    game.frame(30);
    assert!((2.0..8.0).contains(&(drawn_x(&mut game) - resting)));
    game.settle();
    assert_eq!(drawn_x(&mut game), resting);
}

#[test]
fn after_moves_at_random_intervals_the_entities_are_exactly_the_board() {
    for size in [3, 4, 8] {
        let (mut game, mut random) = (
            TestGame::on(&one_tile(size)),
            Xoshiro256PlusPlus::seed_from_u64(5),
        );
        let without_tiles =
            |game: &mut TestGame| game.all::<Node>().len() - 2 * game.all::<Tile>().len();
        let furniture = without_tiles(&mut game);
        for _ in 0..25 {
            for _ in 0..random.random_range(1..12) {
                game.press(ARROWS[random.random_range(0..4)]);
                if random.random_bool(0.8) {
                    game.frame(random.random_range(1..=220));
                }
            }
            game.assert_shows_board();
            if game.board().is_over() {
                game.type_letter("n");
                game.assert_shows_board();
            }
            assert_eq!(without_tiles(&mut game), furniture);
        }
    }
}

#[test]
fn at_ten_moves_a_second_each_slide_ends_before_the_next() {
    let (mut game, mut random) = (
        TestGame::on(&one_tile(5)),
        Xoshiro256PlusPlus::seed_from_u64(6),
    );
    for _ in 0..60 {
        game.press(ARROWS[random.random_range(0..4)]);
        (0..10).for_each(|_| game.frame(10));
        assert!(
            game.all::<Pose>()
                .iter()
                .all(|p| p.place == p.place.round())
        );
    }
}
