//! Keys and swipes become moves.

use bevy::{input::touch::TouchPhase, prelude::*};
use twenty48::rules::Direction::*;

use crate::game::TestGame;

/// A board on which every direction stays open for a few moves.
const ROOMY: &str = "0 0 0 0 0/0 0 0 0 0/0 2 4 0 0/0 0 0 0 0/0 0 0 0 0";

#[test]
fn an_arrow_key_makes_a_move() {
    let mut game = TestGame::on(ROOMY);
    game.press(KeyCode::ArrowLeft);
    game.frame(16);
    assert_eq!(game.moves(), [Left]);
}

#[test]
fn three_keys_in_one_frame_are_three_turns_in_their_order() {
    let mut game = TestGame::on(ROOMY);
    game.press(KeyCode::KeyW);
    game.press(KeyCode::ArrowRight);
    game.type_letter("j");
    game.frame(16);
    assert_eq!(game.moves(), [Up, Right, Down]);
    game.assert_shows_board();
}

#[test]
fn a_swipe_moves_before_the_finger_is_lifted_and_only_once() {
    let mut game = TestGame::on(ROOMY);
    game.touch(TouchPhase::Started, vec2(200.0, 400.0));
    game.touch(TouchPhase::Moved, vec2(240.0, 405.0));
    game.frame(16);
    assert_eq!(game.moves(), [Right]);
    game.touch(TouchPhase::Ended, vec2(240.0, 600.0));
    game.frame(16);
    assert_eq!(game.moves(), [Right]);
}

#[test]
fn a_tap_and_a_key_with_no_meaning_move_nothing() {
    let mut game = TestGame::on(ROOMY);
    game.touch(TouchPhase::Started, vec2(200.0, 400.0));
    game.touch(TouchPhase::Ended, vec2(203.0, 404.0));
    game.type_letter("x");
    game.frame(16);
    assert_eq!(game.board().to_string(), ROOMY);
}
