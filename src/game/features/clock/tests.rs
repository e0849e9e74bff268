use chrono::TimeDelta;

use super::stopwatch::Attention;
use crate::game::{
    features::{saving::CurrentSave, settings::ChangeSetting},
    tests::prelude::*,
};

/// In whole seconds, since each reading of the test's clock takes a millisecond.
fn seconds_played(rig: &Rig) -> u32 {
    rig.get::<CurrentSave>().timing.unwrap().played / 1000
}

fn attend(rig: &mut Rig, is_present: bool, seconds_ago: i64) {
    let at = rig.get::<WallClock>().now() - seconds_ago * 1000;
    rig.act(Attention { is_present, at });
}

#[test]
fn the_clock_counts_only_play_through_pauses_reloads_and_kills() {
    let (store, game) = (TestStore::default(), random_game(seeded(4, 1), 10));
    let (wait, mut moves) = (
        |seconds| store.let_pass(TimeDelta::seconds(seconds)),
        game.moves().iter(),
    );
    let mut rig = Rig::on(store.clone(), Some(seeded(4, 1)));
    let mut play = |rig: &mut Rig| {
        rig.play(*moves.next().unwrap());
        seconds_played(rig)
    };
    wait(50);
    assert_eq!(play(&mut rig), 0);
    wait(3);
    rig.tap("Menu");
    wait(50);
    rig.tap("Back");
    wait(4);
    assert_eq!(play(&mut rig), 7);
    wait(52);
    attend(&mut rig, false, 50);
    attend(&mut rig, true, 0);
    wait(1);
    assert_eq!(play(&mut rig), 10);
    wait(3600);
    assert_eq!(play(&mut rig), 130);

    // A kill saves nothing more.
    std::mem::forget(rig);
    wait(3600);
    let mut rig = Rig::on(store.clone(), None);
    wait(5);
    assert_eq!(play(&mut rig), 135);
    let written = store.bytes_written();
    wait(5);
    attend(&mut rig, false, 0);
    drop(rig);
    assert_eq!(store.bytes_written(), written);
    assert_eq!(seconds_played(&Rig::on(store.clone(), None)), 135);
}

#[test]
fn the_clock_shows_splits_against_the_best_and_asks_for_frames_only_when_shown() {
    let store = TestStore::default();
    let game = (1..)
        .map(|moves| random_game(seeded(5, 1), moves))
        .find(|game| game.board().highest() == 6)
        .unwrap();
    let mut rig = Rig::on(store.clone(), None);
    let race = |rig: &mut Rig, seconds| {
        rig.act(NewGame::With(*game.setup()));
        rig.play(game.moves()[0]);
        store.let_pass(TimeDelta::seconds(seconds));
        rig.play_all(&game.moves()[1..]);
        rig.frame(5000);
        rig.frame(5000);
        rig.settle();
        let bevy::winit::UpdateMode::Reactive { wait, .. } =
            rig.get::<bevy::winit::WinitSettings>().focused_mode
        else {
            panic!("the game never sleeps");
        };
        assert!(rig.get::<Awake>().is_asleep());
        wait.as_secs()
    };
    assert!(race(&mut rig, 70) > 3600);
    rig.act(ChangeSetting::Clock(true));
    assert!(race(&mut rig, 100) <= 1);
    rig.assert_says(" behind best");
    race(&mut rig, 30);
    rig.assert_says(" ahead of best");
    rig.assert_says("64 at 0:3");
    drop(rig);
    let mut rig = Rig::on(store, None);
    rig.assert_says(" ahead of best");
    rig.act(Undo);
    assert!(!rig.words().contains("64 at"));
}
