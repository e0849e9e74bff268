use crate::{
    engine::{Engine, Level},
    game::{
        features::{analysis::ReplayControl, saved_games::GameList},
        tests::prelude::*,
    },
};

/// Won by the coach's moves, and then lost at random.
fn won_and_lost() -> Game {
    let (mut game, mut random) = (
        Engine::default().play_game(seeded(4, 1), Level::Quick, 1100),
        random(1),
    );
    while !game.board().is_over() {
        game.play(any_direction(&mut random));
    }
    assert!(game.board().highest() >= 11);
    game
}

fn assert_counts(rig: &mut Rig, unassisted: [u8; 2], assisted: [u8; 2]) {
    rig.visit(&["Menu", "Progress"]);
    for [games, wins] in [unassisted, assisted] {
        rig.assert_says(&format!("Games: {games}\nWins: {wins}\n"));
        rig.tap("With help");
    }
    rig.visit(&["Back", "Back"]);
}

#[test]
fn statistics_keep_assisted_games_apart() {
    let store = TestStore::default();
    let (mut rig, game) = in_play(&store, 60);
    rig.act(NewGame::With(seeded(4, 2)));
    rig.play_all(&[Left, Down, Right]);
    rig.letter("u");
    assert_counts(&mut rig, [1, 0], [1, 0]);
    rig.visit(&["Menu", "Progress"]);
    rig.assert_says(&format!("Best score: {}\n", game.score()));
}

#[test]
fn statistics_name_the_board_and_know_the_tiles_of_a_game_with_no_score() {
    let mut rig = Rig::new(seeded(5, 3));
    rig.play(Right);
    rig.visit(&["Menu", "Progress"]);
    rig.assert_says("Games on 5×5");
    rig.assert_says("Best score: 0\nHighest tile: 2\nGames: 1");
}

#[test]
fn a_win_counts_from_its_very_move_and_once_whatever_follows() {
    let (mut rig, game) = (Rig::new(seeded(4, 1)), won_and_lost());
    let win = (0..)
        .find(|&moves| game.position_after(moves).board.highest() == 11)
        .unwrap();
    rig.play_all(&game.moves()[..win]);
    assert_counts(&mut rig, [1, 1], [0, 0]);
    rig.visit(&["Menu", "This game"]);
    watch_to_the_end_and_play_on(&mut rig);
    rig.play_all(&game.moves()[win..]);
    rig.letter("u");
    assert_counts(&mut rig, [1, 1], [0, 0]);
}

#[test]
fn an_undo_after_a_loss_does_not_strike_it_from_the_record() {
    let (mut rig, _) = in_play(&TestStore::default(), usize::MAX);
    rig.letter("u");
    assert_counts(&mut rig, [1, 0], [0, 0]);
}

#[test]
fn a_game_that_two_windows_played_on_counts_once() {
    let store = TestStore::default();
    let (mut first, _) = in_play(&store, 30);
    let mut second = Rig::on(store, None);
    first.play_all(&[Left, Up]);
    second.play_all(&[Right, Down]);
    assert_counts(&mut second, [1, 0], [0, 0]);
    assert_eq!(second.get::<GameList>().len(), 2);
}

#[test]
fn a_typed_board_sets_no_best_and_is_not_counted() {
    let mut rig = Rig::new(typed("1073741824 1073741824 0 0/0 0 0 0/0 0 0 0/0 0 0 0"));
    rig.play(Left);
    rig.assert_says("sets no best score");
    assert_counts(&mut rig, [0, 0], [0, 0]);
    rig.act(NewGame::With(seeded(4, 1)));
    rig.play_all(&[Down, Up]);
    rig.letter("u");
    rig.assert_says("BEST*: 0\n");
}

#[test]
fn going_on_from_the_middle_of_a_won_game_adds_no_win() {
    let (mut rig, game) = (Rig::new(seeded(4, 1)), won_and_lost());
    rig.play_all(game.moves());
    for moves in [1100, 1099] {
        rig.visit(&["Menu", "This game", "Analyse"]);
        rig.wait_for_coach();
        rig.act(ReplayControl::Seek(moves));
        rig.tap("Play on");
    }
    assert_counts(&mut rig, [1, 1], [0, 0]);
}

#[test]
fn an_old_version_from_a_backup_does_not_hide_what_the_game_became() {
    let (store, game) = (TestStore::default(), won_and_lost());
    let mut rig = Rig::on(store.clone(), Some(seeded(4, 1)));
    let opening = Game::new(seeded(4, 1)).board();
    let other = Direction::ALL
        .into_iter()
        .find(|&way| way != game.moves()[0] && opening.slide(way).is_some());
    rig.play(other.unwrap());
    let backup = Backup::of(&store).to_json().unwrap();
    rig.letter("u");
    rig.play_all(game.moves());
    rig.receive(backup);
    rig.settle();
    assert_counts(&mut rig, [0, 0], [1, 1]);
}
