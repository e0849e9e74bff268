use super::editing::{Edit, Editor};
use crate::game::{features::study::BoardMarks, tests::prelude::*};

pub fn join_tour(app: &mut App) {
    add_leg(app, |tour| {
        tour.walk_from_menu("Practice, Set up a board, 1024, 8192, Follow a game, Down, 4, Back");
    });
}

fn editing() -> Rig {
    let mut rig = Rig::new(seeded(4, 1));
    rig.visit(&["Menu", "Practice", "Set up a board"]);
    rig
}

fn tap_cell(rig: &mut Rig, column: f32, row: f32) {
    rig.pause(std::time::Duration::from_secs(1));
    rig.frame(16);
    let layout = *rig.get::<Layout>();
    let point =
        (layout.board.min + layout.board.size() * (vec2(column, row) + 0.5) / 4.0) * layout.scale;
    rig.swipe(point, point);
}

#[test]
fn a_board_is_tapped_in_and_analysed_and_is_still_there_afterwards() {
    let mut rig = editing();
    rig.tap("Analyse");
    assert_eq!(rig.title(), "Set up a board");
    rig.visit(&["512", "64", "Empty", "8"]);
    for _ in 0..3 {
        tap_cell(&mut rig, 2.0, 3.0);
    }
    rig.assert_says("Row 4, column 3: 4");
    let expected = board("512 64 0 8/0 0 0 0/0 0 0 0/0 0 4 0");
    rig.assert_shows(expected);
    rig.tap("Analyse");
    rig.wait_for_coach();
    rig.assert_says("Chance that a simulated club player makes 2048");
    rig.assert_says("Left: Best · ");
    rig.play(Left);
    rig.tap("Back");
    rig.assert_shows(expected);
    rig.visit(&["Back", "Back"]);
    rig.assert_shows_game();
    assert!(!rig.record().is_assisted());
}

#[test]
fn a_board_is_typed_in_and_played() {
    let mut rig = editing();
    rig.act(Edit::Size(size("3")));
    for typed in "2048 10 7 0 4,8/1073741824+".chars() {
        match typed {
            ' ' => rig.key(KeyCode::Space),
            _ => rig.letter(&typed.to_string()),
        }
    }
    rig.play_all(&[Up, Right, Right, Right]);
    rig.letter("-");
    rig.play(Left);
    rig.key(KeyCode::Backspace);
    rig.tap("Play it");
    assert_eq!(
        rig.game().setup().board,
        Some(board("2048 1024 0/0 0 4/1073741824 0 0"))
    );
    rig.assert_shows_game();
}

#[test]
fn pasted_numbers_open_the_editor_and_a_bad_board_loses_nothing() {
    let mut rig = Rig::new(seeded(4, 1));
    rig.receive("2\t4\t2\r\n4\t2\t4\r\n2\t4\t2\r\n");
    rig.assert_says("No move is possible on this board");
    rig.receive("2 4 2/4 3 4/2 4 2");
    rig.assert_says("Row 2, column 2 of the board: “3” is not a tile");
    rig.tap("Play it");
    rig.assert_shows(board("2 4 2/4 2 4/2 4 2"));
    assert_eq!(rig.game().setup().board, None);
}

#[test]
fn a_game_elsewhere_is_followed_by_touch_or_by_keys_and_a_slip_can_be_mended() {
    let mut rig = Rig::new(seeded(4, 1));
    rig.receive("512 64 0 0/2 0 0 2/0 0 0 0/0 0 0 0");
    rig.tap("Follow a game");
    rig.play(Left);
    rig.assert_says("Place the new tile");
    tap_cell(&mut rig, 0.0, 0.0);
    rig.assert_says("Place the new tile");
    for (column, row, rest) in [
        (3.0, 3.0, "0 0 0 0/0 0 0 2"),
        (1.0, 2.0, "0 2 0 0/0 0 0 0"),
        (1.0, 2.0, "0 4 0 0/0 0 0 0"),
    ] {
        tap_cell(&mut rig, column, row);
        rig.assert_shows(board(&format!("512 64 0 0/4 0 0 0/{rest}")));
    }
    rig.wait_for_coach();
    assert!(rig.get::<BoardMarks>().advised.is_some());
    rig.play_all(&[Up, Right]);
    rig.letter("4");
    rig.assert_shows(board("512 64 0 4/4 4 0 0/0 0 0 0/0 0 0 0"));
    rig.visit(&["Undo", "Undo"]);
    rig.assert_shows(board("512 64 0 0/4 0 0 0/0 4 0 0/0 0 0 0"));
    rig.visit(&["Back", "Back"]);
    rig.assert_shows_game();
    assert!(!rig.record().is_assisted());
}

#[test]
fn typing_takes_the_focus_from_a_button_and_doubling_is_for_the_tile_just_put() {
    let mut rig = editing();
    rig.visit(&["8192", "×2", "×2", "2"]);
    rig.assert_shows(board("32768 2 0 0/0 0 0 0/0 0 0 0/0 0 0 0"));
    rig.press("Clear");
    for digit in ["2", "4"] {
        rig.letter(digit);
        rig.key(KeyCode::Space);
    }
    rig.assert_shows(board("2 4 0 0/0 0 0 0/0 0 0 0/0 0 0 0"));
}

#[test]
fn a_followed_game_slides_is_kept_and_can_be_corrected() {
    let store = TestStore::default();
    let mut rig = Rig::on(store.clone(), None);
    rig.receive("2 0 0 2/0 0 0 0/0 0 0 0/0 0 0 0");
    rig.tap("Follow a game");
    rig.play(Left);
    assert!(
        rig.all::<Pose>()
            .iter()
            .any(|pose| pose.place != pose.place.round())
    );
    rig.letter("2");
    rig.play(Down);
    rig.letter("4");
    let followed = board("4 0 0 0/0 0 0 0/0 0 0 0/4 2 0 0");
    rig.key(KeyCode::Escape);
    rig.assert_shows(followed);
    rig.receive("8 0 0/0 0 0/0 0 0");
    drop(rig);

    let mut rig = Rig::on(store, None);
    rig.visit(&["Menu", "Practice", "Set up a board"]);
    rig.assert_shows(board("8 0 0/0 0 0/0 0 0"));
    rig.tap("Go on following");
    rig.assert_shows(followed);
    rig.assert_says("Moves: 2");
    rig.visit(&["Undo", "Undo", "Correct the board", "8", "Follow a game"]);
    rig.assert_shows(board("8 2 0 0/0 0 0 0/0 0 0 0/0 0 0 0"));
}

#[test]
fn the_editor_takes_a_rectangle_and_keeps_the_tiles_that_fit_another() {
    let mut rig = Rig::new(seeded(4, 1));
    rig.receive("2 4 8 16/0 0 0 32");
    rig.assert_shows(board("2 4 8 16/0 0 0 32"));
    let layout = *rig.get::<Layout>();
    let last_cell = (layout.board.max - 20.0) * layout.scale;
    rig.swipe(last_cell, last_cell);
    assert_eq!(rig.get::<Editor>().cell, 7);
    rig.act(Edit::Size(size("3")));
    rig.assert_shows(board("2 4 8/0 0 0/0 0 0"));
}

#[test]
fn up_and_down_choose_a_cell_in_another_row_of_a_followed_game() {
    let mut rig = Rig::new(seeded(4, 1));
    rig.receive("0 2 0 0/4 8 0 0/2 4 8 16/0 0 0 0");
    rig.tap("Follow a game");
    rig.play(Left);
    for (way, cell) in [
        (Down, "Row 2, column 3"),
        (Down, "Row 4, column 3"),
        (Down, "Row 4, column 3"),
        (Left, "Row 4, column 2"),
        (Up, "Row 2, column 3"),
    ] {
        rig.play(way);
        rig.assert_says(cell);
    }
}
