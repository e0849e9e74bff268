use super::prelude::*;
use crate::{
    game::study::Editor,
    record::{MoveTimes, Record},
};

#[test]
fn a_pictured_size_is_one_tap_and_any_other_is_one_step_further() {
    let store = TestStore::default();
    let mut rig = Rig::on(store.clone(), None);
    rig.visit(&["Menu", "Size and rules", "3×4"]);
    rig.assert_says("Make 1024 to win");
    assert!(!rig.words().contains("Columns"));
    rig.tap("Start");
    rig.play_all(&[Left, Down, Right, Down]);
    rig.assert_shows_game();
    assert_eq!(rig.game().setup().rules.size, size("3x4"));
    assert_eq!(Rig::on(store, None).game(), rig.game());

    rig.visit(&["Menu", "Size and rules", "Other", "7", "Start"]);
    rig.assert_shows_game();
    assert_eq!(rig.game().setup().rules.size, size("7x3"));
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
    rig.act(crate::game::study::Edit::Size(size("3")));
    rig.assert_shows(board("2 4 8/0 0 0/0 0 0"));
}

#[test]
fn a_replays_times_show_in_its_splits_and_its_analysis_and_are_kept_with_it() {
    let game = crate::engine::Engine::default().play_game(
        seeded(size("3x4"), 1),
        crate::engine::Level::Quick,
        80,
    );
    let mut millis = [1000; 80];
    millis[70] = 21_000;
    let times = MoveTimes::new(game.moves(), &millis);
    let is_before_64 = |&moves: &usize| game.position_after(moves).board.highest() < 6;
    let seconds = (0..).take_while(is_before_64).count();
    let split = format!("64: {}:{:02}", seconds / 60, seconds % 60);

    let store = TestStore::default();
    let mut rig = Rig::on(store.clone(), None);
    rig.receive(
        Record {
            times: times.clone(),
            ..game.into()
        }
        .to_code_with_times(),
    );
    rig.assert_says("1:40");
    rig.assert_says(&split);
    rig.tap("Watch");
    rig.act(crate::game::study::ReplayControl::Seek(0));
    rig.wait_for_coach();
    rig.press("Slowest move: 21.0 s");
    rig.assert_says("Move 71 of 80");

    rig.act(crate::game::history::Resume(
        crate::game::app::Source::Received,
    ));
    let saved = store.library().resume_last().unwrap();
    assert_eq!(
        (saved.record.times, saved.timing.unwrap().played),
        (times, 100_000)
    );
}
