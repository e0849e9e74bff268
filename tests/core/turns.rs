//! A move slides, merges and adds a tile, until no move is left.

use bevy::prelude::*;
use twenty48::game::core::*;

use crate::game::TestGame;

/// Left leaves one empty cell, in which neither a 2 nor a 4 can merge.
const LAST_MOVE: &str = "2 2 8 16/8 16 32 64/16 32 64 128/32 64 128 256";

#[test]
fn a_move_merges_each_pair_once_and_spawns_one_tile() {
    let mut game = TestGame::on("8 8 8 8/0 0 0 0/0 0 0 0/0 0 0 0");
    game.press(KeyCode::ArrowLeft);
    game.frame(16);
    let (merged, new): (Vec<Tile>, Vec<Tile>) = game
        .all::<Tile>()
        .into_iter()
        .partition(|tile| tile.cell < 2);
    assert!(matches!(
        merged[..],
        [Tile { exponent: 4, .. }, Tile { exponent: 4, .. }]
    ));
    assert!(matches!(
        new[..],
        [Tile {
            exponent: 1 | 2,
            ..
        }]
    ));
    assert_eq!(game.get::<CurrentGame>().game().score(), 32);
}

#[test]
fn a_blocked_move_spawns_nothing() {
    let mut game = TestGame::on("2 4 0/0 0 0/0 0 0");
    game.press(KeyCode::ArrowLeft);
    game.frame(16);
    assert_eq!((game.all::<Tile>().len(), game.moves().len()), (2, 0));
}

#[test]
fn the_last_move_ends_the_game_and_an_undo_or_a_new_game_leaves_that_state() {
    for letter in ["u", "n"] {
        let mut game = TestGame::on(LAST_MOVE);
        game.press(KeyCode::ArrowLeft);
        game.frame(16);
        assert_eq!(*game.get::<State<GameState>>(), GameState::Over);
        game.type_letter(letter);
        game.frame(16);
        assert_eq!(*game.get::<State<GameState>>(), GameState::Playing);
        game.assert_shows_board();
    }
}

#[test]
fn a_move_that_is_undone_and_redone_brings_the_same_tile() {
    let mut game = TestGame::on("2 2 0/0 0 0/0 0 0");
    game.press(KeyCode::ArrowRight);
    game.frame(16);
    let after = game.board();
    game.type_letter("u");
    game.frame(16);
    assert_eq!(game.board().to_string(), "2 2 0/0 0 0/0 0 0");
    game.type_letter("r");
    game.frame(16);
    assert_eq!(game.board(), after);
}

#[test]
fn the_goal_is_celebrated_once_its_merge_has_landed() {
    let mut game = TestGame::on("1024 1024 0 0/0 0 0 0/0 0 0 0/0 0 0 0");
    game.press(KeyCode::ArrowLeft);
    game.frame(16);
    assert_eq!(game.get::<Celebration>().tile, 2048);
    assert!(!game.get::<Celebration>().has_landed);
    game.settle();
    assert!(game.get::<Celebration>().has_landed);
}
