use bevy::prelude::KeyCode;
use twenty48::{internals::*, rules::Direction::*};

use super::rig::*;
use crate::support::*;

fn in_play(store: &Memory, moves: usize) -> (Rig, Game) {
    let (mut rig, game) = (
        Rig::on(store.clone(), Some(seeded(4, 1))),
        random_game(seeded(4, 1), moves),
    );
    rig.play_all(game.moves());
    (rig, game)
}

fn points(game: &Game) -> String {
    format!("{} points", game.score())
}

#[test]
fn a_game_left_by_accident_can_be_had_back_with_the_moves_of_that_very_frame() {
    let (store, game) = (Memory::default(), random_game(seeded(4, 1), 40));
    let mut rig = Rig::on(store.clone(), Some(seeded(4, 1)));
    game.moves()
        .iter()
        .for_each(|&way| rig.queue_key(arrow(way), ""));
    rig.letter("n");
    rig.assert_says("Your last game is kept");
    rig.visit(&["Menu", "History", &points(&game), "Resume"]);
    assert_eq!(*rig.game(), game);
    rig.assert_shows_game();
    drop(rig);
    assert_eq!(*Rig::on(store.clone(), None).game(), game);
    assert_eq!(store.names("games").unwrap().len(), 1);
}

#[test]
fn a_blocked_move_makes_no_history_entry() {
    let mut rig = Rig::new(typed("2 0 0 0/0 0 0 0/0 0 0 0/0 0 0 0"));
    rig.play(Left);
    rig.visit(&["Menu", "History"]);
    assert_eq!(rig.page().controls().count(), 1);
}

#[test]
fn deleting_asks_first() {
    let (mut rig, game) = in_play(&Memory::default(), 30);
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
    rig.visit(&["Menu", "History"]);
    rig.assert_says("Every game that you play is kept here");
}

#[test]
fn a_long_history_is_paged_and_scrolls() {
    let store = Memory::default();
    let mut library = store.library();
    let games: Vec<Game> = (20..50)
        .map(|moves| random_game(seeded(4, moves), moves as usize))
        .collect();
    games.iter().for_each(|game| save(&mut library, game, None));
    let mut rig = Rig::on(store, None);
    rig.visit(&["Menu", "History", "Older", "Older"]);
    rig.assert_says("Games 25 to 30 of 30");
    rig.visit(&[&points(&games[0]), "Resume"]);
    assert_eq!(*rig.game(), games[0]);
}

#[test]
fn the_rules_are_chosen_in_the_game_and_sheets_move_no_tile() {
    let (mut rig, game) = in_play(&Memory::default(), 5);
    rig.visit(&["Menu", "Size and rules", "5×5", "2", "1 in 5"]);
    rig.play_all(&[Left, Up, Right, Down]);
    rig.letter("u");
    assert_eq!(*rig.game(), game);
    rig.tap("Start");
    rig.letter("n");
    assert_eq!(
        rig.game().setup().rules,
        Rules {
            size: 5,
            opening_tiles: 2,
            fours: 20
        }
    );
    rig.assert_shows_game();
}

#[test]
fn statistics_keep_assisted_games_apart_and_count_a_win_on_the_last_move() {
    let store = Memory::default();
    let (_, game) = in_play(&store, 60);
    let mut rig = Rig::on(
        store,
        Some(typed(
            "1024 1024 8 16/8 16 32 64/16 32 64 128/32 64 128 256",
        )),
    );
    rig.play(Left);
    rig.visit(&["Menu", "Statistics"]);
    rig.assert_says(&format!("Best score: {}\n", game.score()));
    rig.assert_says("Games: 1\nWins: 0");
    rig.tap("Assisted");
    rig.assert_says("Best score: 2,048\nHighest tile: 2,048\nGames: 1\nWins: 1");
}

#[test]
fn statistics_name_the_board_and_know_the_tiles_of_a_game_with_no_score() {
    let mut rig = Rig::new(seeded(5, 3));
    rig.play(Right);
    rig.visit(&["Menu", "Statistics"]);
    rig.assert_says("Games on 5×5");
    rig.assert_says("Best score: 0\nHighest tile: 2\nGames: 1");
}

#[test]
fn the_daily_game_is_resumed_and_gives_a_streak_and_a_result() {
    let mut rig = Rig::new(seeded(4, 1));
    rig.visit(&["Menu", "Daily game", "Play today"]);
    let whole = random_game(*rig.game().setup(), usize::MAX);
    rig.play_all(&whole.moves()[..20]);
    rig.letter("n");
    rig.visit(&["Menu", "Daily game", "Back to the game"]);
    rig.play_all(&whole.moves()[20..]);
    rig.key(KeyCode::Enter);
    rig.assert_says("Streak: 1");
    rig.tap("Copy result");
    let ending = format!("{} moves, streak 1", whole.moves().len());
    assert!(matches!(&rig.get::<Errands>().0[..], [Errand::Copy(text)] if text.ends_with(&ending)));
}

#[test]
fn with_a_full_disk_play_goes_on_and_says_so_until_there_is_room() {
    let store = Memory::default();
    store.contents().writes_left = Some(0);
    let (mut rig, game) = in_play(&store, 20);
    rig.finish_saving();
    assert_eq!(*rig.game(), game);
    rig.assert_says("This game is not being saved");
    store.contents().writes_left = None;
    rig.finish_saving();
    rig.assert_says("Slide with the arrow keys");
}

#[test]
fn the_player_is_told_of_a_damaged_save() {
    let store = Memory::default();
    drop(in_play(&store, 20));
    store
        .set(
            &format!("games/{}", store.names("games").unwrap()[0]),
            "{\"vers",
        )
        .unwrap();
    let mut rig = Rig::on(store, None);
    rig.finish_saving();
    rig.assert_says("A damaged save was set aside");
}
