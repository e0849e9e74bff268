use crate::game::tests::prelude::*;

pub fn join_tour(app: &mut App) {
    add_leg(app, |tour| {
        tour.walk_from_menu("History");
        tour.rig
            .tap(&words::points(tour.finished.score()).to_string());
        tour.walk("Delete, Keep it, Analyse");
        tour.with_full_disk(|tour| tour.walk_from_menu("History"));
    });
}

#[test]
fn the_list_is_saved_as_csv_with_the_latest_move_in_it() {
    let (mut rig, game) = in_play(&TestStore::default(), 30);
    rig.visit(&["Menu", "History", "Save the list"]);
    let [Transfer::SaveFile { name, text }] = &rig.get::<Transfers>().0[..] else {
        panic!("no file");
    };
    assert!(name.ends_with(".csv") && text.starts_with("id,started,size,score,"));
    assert!(text.lines().count() == 2 && text.ends_with(&format!(",{},own\n", game.board())));
}

#[test]
fn deleting_asks_first() {
    let (mut rig, game) = in_play(&TestStore::default(), 30);
    rig.visit(&[
        "Menu",
        "History",
        &points(&game),
        "Delete",
        "Keep it",
        "Back",
    ]);
    rig.visit(&[&points(&game), "Delete", "Delete for good"]);
    assert!(rig.game().moves().is_empty());
    rig.assert_says("Every game that you play is kept here");
}

#[test]
fn a_long_history_scrolls_with_few_cards_drawn_and_sorts_by_score() {
    let store = TestStore::default();
    let mut library = store.library();
    let mut games = Vec::from_iter((0..300).map(|seed| random_game(seeded(4, seed), 20)));
    (games[0], games[150]) = (
        random_game(seeded(4, 0), 60),
        random_game(seeded(4, 150), 90),
    );
    games.iter().for_each(|game| save(&mut library, game, None));
    let mut rig = Rig::on(store, None);
    rig.visit(&["Menu", "History", "Highest first"]);
    assert!(
        rig.page()
            .controls()
            .nth(5)
            .unwrap()
            .label
            .to_string()
            .starts_with(&points(&games[150]))
    );
    rig.tap("Latest first");
    rig.key(KeyCode::End);
    rig.settle();
    assert!(rig.page().controls().count() < 25 && rig.area_of(&points(&games[0])).max.y < 720.0);
    rig.visit(&[&points(&games[0]), "Back", &points(&games[0]), "Resume"]);
    assert_eq!(*rig.game(), games[0]);
}

#[test]
fn going_back_returns_to_the_same_place_in_the_list() {
    let store = TestStore::default();
    let games: Vec<Game> = (20..32)
        .map(|moves| random_game(seeded(4, moves), moves as usize))
        .collect();
    games
        .iter()
        .for_each(|game| save(&mut store.library(), game, None));
    let mut rig = Rig::on(store, None);
    let (oldest, other) = (points(&games[0]), points(&games[1]));
    rig.visit(&["Menu", "History"]);
    rig.key(KeyCode::End);
    rig.frame(16);
    let place = rig.area_of(&oldest);
    assert!(place.max.y < 720.0);
    for route in [&[&other, "Back"][..], &[&other, "Analyse", "Back", "Back"]] {
        rig.visit(route);
        assert_eq!(rig.area_of(&oldest), place, "{route:?}");
    }
    rig.visit(&[&other, "Resume", "Menu", "History"]);
    rig.key(KeyCode::End);
    rig.visit(&[&other, "Delete", "Delete for good"]);
    rig.settle();
    assert_eq!(rig.title(), "History");
    assert!(rig.area_of(&oldest).max.y < 720.0 && rig.game().moves().is_empty());
}

#[test]
fn a_list_is_flung_stopped_by_a_touch_and_dragged_by_its_thumb() {
    use bevy::input::touch::TouchPhase::*;

    use ScrollState;
    let store = TestStore::default();
    let mut library = store.library();
    (0..100).for_each(|seed| save(&mut library, &random_game(seeded(4, seed), 5), None));
    let (mut rig, offset) = (Rig::on(store, None), |rig: &Rig| {
        rig.get::<ScrollState>().offset
    });
    rig.visit(&["Menu", "History"]);
    rig.settle();
    let drag = |rig: &mut Rig, from: Vec2, distance: f32, pause: u64| {
        for (phase, share, millis) in [
            (Started, 0.0, 500),
            (Moved, 0.5, 30),
            (Moved, 1.0, 30),
            (Ended, 1.0, pause),
        ] {
            rig.touch(1, phase, from + Vec2::Y * distance * share);
            rig.frame(millis);
        }
    };
    drag(&mut rig, vec2(200.0, 600.0), -100.0, 400);
    rig.settle();
    let dragged = offset(&rig);
    assert!((80.0..=100.0).contains(&dragged));
    drag(&mut rig, vec2(200.0, 600.0), -100.0, 10);
    (0..10).for_each(|_| rig.frame(30));
    rig.swipe(vec2(200.0, 400.0), vec2(200.0, 400.0));
    let stopped = offset(&rig);
    rig.settle();
    assert!(stopped > 3.0 * dragged && offset(&rig) == stopped && rig.title() == "History");
    rig.key(KeyCode::Home);
    drag(&mut rig, vec2(472.0, 100.0), 300.0, 10);
    assert!(offset(&rig) > 40.0 * CARD_ROW_PITCH);
}

#[test]
fn a_second_press_of_delete_never_deletes() {
    let (store, game) = (TestStore::default(), random_game(seeded(4, 1), 30));
    save(&mut store.library(), &game, None);
    let mut rig = Rig::on(store, None);
    rig.visit(&["Menu", "History", &points(&game)]);
    for (width, height) in [
        (320.0, 568.0),
        (390.0, 700.0),
        (480.0, 720.0),
        (844.0, 390.0),
        (1280.0, 720.0),
    ] {
        rig.resize(width, height);
        rig.settle();
        let first = rig.area_of("Delete");
        rig.tap("Delete");
        assert!(
            first.intersect(rig.area_of("Delete for good")).is_empty(),
            "{width}"
        );
        rig.tap("Keep it");
    }
}
