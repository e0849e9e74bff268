use rand::RngExt;

use super::prelude::*;

const LONE_TILE: &str = "0 0 0 64/0 0 0 0/0 0 0 0/0 0 0 0";

fn pose_of(rig: &mut Rig, face: u8) -> Option<Pose> {
    rig.all::<Pose>().into_iter().find(|pose| pose.face == face)
}

#[test]
fn a_slide_passes_through_the_places_between_and_takes_100_ms() {
    let mut rig = Rig::new(typed(LONE_TILE));
    rig.queue_key(arrow(Left), "");
    let mut last = 3.0;
    for _ in 0..9 {
        rig.frame(10);
        let x = pose_of(&mut rig, 6).unwrap().place.x;
        assert!(0.0 < x && x < last, "{x} after {last}");
        last = x;
    }
    rig.frame(10);
    assert_eq!(pose_of(&mut rig, 6).unwrap().place, Vec2::ZERO);
}

#[test]
fn a_merge_pops_to_1_2_and_the_new_tile_grows_after_the_slide() {
    let mut rig = Rig::new(typed("64 0 0 64/0 0 0 0/0 0 0 0/0 0 0 0"));
    rig.queue_key(arrow(Left), "");
    let (mut largest, mut growth) = (0.0f32, Vec::new());
    for elapsed in (5..=300).step_by(5) {
        rig.frame(5);
        let merged = pose_of(&mut rig, 7);
        assert!(merged.is_none() || elapsed >= 100);
        largest = largest.max(merged.map_or(0.0, |pose| pose.scale));
        growth.extend(
            rig.all::<Pose>()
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
    let mut rig = Rig::new(typed(LONE_TILE));
    rig.play(Left);
    rig.frame(20);
    let caught = pose_of(&mut rig, 6).unwrap().place;
    assert!(0.5 < caught.x && caught.x < 2.5);
    rig.queue_key(arrow(Down), "");
    rig.frame(1);
    let next = pose_of(&mut rig, 6).unwrap().place;
    assert!(next.y > 0.0 && next.distance(caught) < 0.1);
}

#[test]
fn the_first_move_after_a_long_pause_animates() {
    let mut rig = Rig::new(typed(LONE_TILE));
    rig.queue_key(arrow(Left), "");
    rig.frame(60_000);
    assert!(pose_of(&mut rig, 6).unwrap().place.x > 2.0);
}

#[test]
fn a_blocked_move_nudges_the_tiles_and_puts_them_back() {
    let mut rig = Rig::new(typed(LONE_TILE));
    let drawn_x = |rig: &mut Rig| {
        let world = rig.app.world_mut();
        let mut tiles = world.query_filtered::<&UiGlobalTransform, With<Tile>>();
        tiles.single(world).unwrap().translation.x
    };
    let resting = drawn_x(&mut rig);
    rig.play(Right);
    rig.frame(30);
    assert!((2.0..8.0).contains(&(drawn_x(&mut rig) - resting)));
    rig.settle();
    assert_eq!(drawn_x(&mut rig), resting);
}

#[test]
fn after_moves_at_random_intervals_the_entities_are_exactly_the_board() {
    for size in [3, 4, 8] {
        let (mut rig, mut random) = (Rig::new(seeded(size, 5)), random(5));
        let without_tiles = |rig: &mut Rig| rig.all::<Node>().len() - 2 * rig.all::<Tile>().len();
        let furniture = without_tiles(&mut rig);
        for _ in 0..25 {
            for _ in 0..random.random_range(1..12) {
                rig.queue_key(arrow(any_direction(&mut random)), "");
                if random.random_bool(0.8) {
                    rig.frame(random.random_range(1..=220));
                }
            }
            rig.assert_shows_game();
            if rig.game().board().is_over() {
                rig.letter("n");
                rig.assert_shows_game();
            }
            assert_eq!(without_tiles(&mut rig), furniture);
        }
    }
}

#[test]
fn at_ten_moves_a_second_each_slide_ends_before_the_next() {
    let (mut rig, mut random) = (Rig::new(seeded(5, 6)), random(6));
    for _ in 0..60 {
        rig.queue_key(arrow(any_direction(&mut random)), "");
        (0..10).for_each(|_| rig.frame(10));
        assert!(rig.all::<Pose>().iter().all(|p| p.place == p.place.round()));
    }
}
