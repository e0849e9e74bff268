use rand::RngExt;

use super::quitting::Quit;
use crate::game::tests::prelude::*;

pub fn join_tour(app: &mut App) {
    add_leg(app, |tour| {
        tour.with_full_disk(|tour| {
            tour.rig.act(Quit);
            tour.walk("Keep playing");
        });
    });
}

fn has_quit(rig: &Rig) -> bool {
    rig.app.should_exit().is_some()
}

#[test]
fn every_page_shows_it_until_a_retry_succeeds_with_no_move() {
    let store = TestStore::default();
    store.fill();
    let (mut rig, game) = in_play(&store, 20);
    rig.assert_says("This game is not being saved");
    for label in [
        "Menu",
        "Daily game",
        "Back",
        "History",
        "Back",
        "This game",
        "Analyse",
        "Back",
    ] {
        rig.tap(label);
        rig.assert_says("\nNot saved\n");
    }
    rig.play_all(&[Up, Left, Down, Right].repeat(300));
    rig.assert_says("Game over");
    rig.assert_says("\nNot saved\n");

    store.free();
    rig.frame(3100);
    rig.frame(16);
    rig.assert_says("Everything is saved again");
    assert!(!rig.words().contains("Not saved"));
    let saved = resumed(&mut store.library());
    assert!(saved.board().is_over() && saved.moves().starts_with(game.moves()));
}

#[test]
fn a_game_that_could_not_be_saved_is_never_called_kept() {
    let store = TestStore::default();
    let (mut rig, _) = in_play(&store, 20);
    store.fill();
    rig.play_all(&[Left, Down]);
    let game = rig.game().clone();
    rig.tap("New game");
    rig.assert_says("Your last game could not be saved");
    rig.visit(&["Menu", "History"]);
    rig.assert_says(&format!("{}. Unfinished. Not saved", points(&game)));
    rig.visit(&["Not saved", "Copy it as text"]);
    let [Transfer::Copy(text)] = &rig.get::<Transfers>().0[..] else {
        panic!("nothing was copied");
    };
    let other_store = TestStore::default();
    let mut elsewhere = Rig::on(other_store.clone(), Some(seeded(3, 1)));
    elsewhere.receive(text);
    elsewhere.settle();
    assert_eq!(elsewhere.game(), rig.game());
    assert!(every_game(&mut other_store.library()).contains(&game));
}

#[test]
fn closing_the_window_asks_first_only_if_a_game_would_be_lost() {
    let store = TestStore::default();
    let (mut rig, _) = in_play(&store, 20);
    let close = |rig: &mut Rig| {
        rig.app
            .world_mut()
            .write_message(bevy::window::WindowCloseRequested {
                window: Entity::PLACEHOLDER,
            });
        rig.frame(16);
    };
    store.fill();
    rig.play_all(&[Left, Down]);
    close(&mut rig);
    rig.assert_says("One game is not saved");
    rig.tap("Keep playing");
    close(&mut rig);
    assert!(!has_quit(&rig));
    rig.tap("Quit anyway");
    assert!(has_quit(&rig));

    let (mut rig, _) = in_play(&TestStore::default(), 20);
    close(&mut rig);
    assert!(has_quit(&rig));
}

fn plain(setup: Setup, moves: &[Direction]) -> Game {
    Unplayed::new(Record::new(setup), moves.to_vec())
        .play_all()
        .unwrap()
        .game
}

#[test]
fn any_mix_of_move_undo_redo_save_and_load_equals_a_plain_replay() {
    // The long game crosses the edge of a stored chunk again and again.
    for start in [
        random_game(seeded(3, 1), 0),
        random_game(seeded(4, 2), 30),
        long_game(8190),
    ] {
        let (store, mut random, setup) = (TestStore::default(), random(4), *start.setup());
        save(&mut store.library(), &start, None);
        let mut rig = Rig::on(store.clone(), None);
        // A first undo by key would ask first.
        rig.act(Undo);
        rig.letter("r");
        let (mut line, mut played) = (start.moves().to_vec(), start.moves().len());
        let mut board = start.board();
        for _ in 0..12 {
            for _ in 0..25 {
                match random.random_range(0..7) {
                    0..=2 => {
                        rig.queue_key(KeyCode::Backspace, "");
                        played = played.saturating_sub(1);
                    }
                    3 => {
                        rig.queue_key(KeyCode::KeyR, "r");
                        played = line.len().min(played + 1);
                    }
                    _ => {
                        let direction = any_direction(&mut random);
                        rig.queue_key(arrow(direction), "");
                        if board.slide(direction).is_some() {
                            if line.get(played) != Some(&direction) {
                                line.splice(played.., [direction]);
                            }
                            played += 1;
                        }
                    }
                }
                board = plain(setup, &line[..played]).board();
                if random.random_bool(0.5) {
                    rig.frame(random.random_range(1..150));
                }
            }
            rig.assert_shows(board);
            drop(rig);
            rig = Rig::on(store.clone(), None);
            let mut expected = plain(setup, &line);
            expected.seek(played);
            assert!(*rig.game() == expected && expected.board() == board);
        }
    }
}

#[test]
fn repeating_an_undone_move_gives_the_same_tile() {
    let mut rig = Rig::new(typed("0 0 0 0/0 2 0 0/0 0 0 0/0 0 0 0"));
    rig.play(Left);
    let first = rig.game().board();
    rig.tap("Undo");
    rig.play(Right);
    rig.letter("z");
    rig.play(Left);
    assert_eq!(rig.game().board(), first);
}

#[test]
fn undo_slides_the_halves_of_a_merge_back() {
    let mut rig = Rig::new(typed("64 0 0 64/0 0 0 0/0 0 0 0/0 0 0 0"));
    rig.play(Left);
    rig.settle();
    rig.letter("u");
    rig.frame(16);
    let halves = rig.all::<Pose>().into_iter().filter(|pose| pose.face == 6);
    let mut places: Vec<f32> = halves.map(|pose| pose.place.x).collect();
    places.sort_by(f32::total_cmp);
    assert!(places[0] == 0.0 && 0.0 < places[1] && places[1] < 3.0);
}

#[test]
fn undo_works_after_game_over_and_a_restart_and_leaves_the_unassisted_best_alone() {
    let (store, game) = (TestStore::default(), random_game(seeded(3, 1), usize::MAX));
    Rig::on(store.clone(), Some(seeded(3, 1))).play_all(game.moves());
    let mut rig = Rig::on(store, None);
    rig.assert_says("Game over");
    rig.tap("Undo");
    assert_eq!(*rig.get::<State<GameState>>().get(), GameState::Playing);
    rig.assert_says("Games with help (move taken back)");
    rig.tap("New game");
    rig.assert_says(&format!("BEST: {}\n", game.score()));
}

#[test]
fn winning_again_after_an_undo_is_not_celebrated_again() {
    let mut rig = Rig::new(typed("1024 1024 0/0 0 0/0 0 0"));
    rig.play(Left);
    rig.letter("u");
    rig.play(Left);
    assert_eq!(rig.page().kind, PageKind::Toolbar);
}
