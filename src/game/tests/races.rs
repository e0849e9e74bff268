//! The clock, endings and challenges.

use chrono::TimeDelta;

use super::prelude::*;
use crate::game::{
    app::{Awake, WallClock},
    turn::Attention,
};

/// In whole seconds, since each reading of the test's clock takes a millisecond.
fn seconds_played(rig: &Rig) -> u32 {
    rig.get::<CurrentGame>().saved().timing.unwrap().played / 1000
}

fn attend(rig: &mut Rig, is_present: bool, seconds_ago: i64) {
    let at = rig.get::<WallClock>().now() - seconds_ago * 1000;
    rig.act(Attention { is_present, at });
}

pub fn wait_for_result(rig: &mut Rig) {
    [16, 1000].into_iter().for_each(|millis| rig.frame(millis));
    rig.wait_for_coach();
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
    rig.assert_says(" behind your best");
    race(&mut rig, 30);
    rig.assert_says(" ahead of your best");
    rig.assert_says(" · 64 at 0:3");
    drop(rig);
    let mut rig = Rig::on(store, None);
    rig.assert_says(" ahead of your best");
    rig.act(crate::game::turn::Undo);
    assert!(!rig.words().contains("64 at"));
}

#[test]
fn a_win_waits_for_its_merge_and_each_larger_tile_is_celebrated_too() {
    for (start, title) in [
        ("128 128 256/0 0 0/0 0 0", "You made 512!"),
        ("1024 1024 0 0/0 0 0 0/0 0 0 0/0 0 0 0", "You made 2048!"),
    ] {
        let mut rig = Rig::new(typed(start));
        while rig.get::<CurrentGame>().saved().peak.tile == board(start).values().max().unwrap() {
            rig.play(Left);
        }
        assert_eq!(rig.page().id.name, "Toolbar");
        rig.settle();
        assert_eq!(rig.title(), title);
    }
    let mut rig = Rig::new(typed("128 128 0/0 0 0/0 0 0"));
    rig.assert_says("Make 256 to win");
    rig.play(Left);
    rig.settle();
    assert_eq!(rig.title(), "You made 256!");
}

#[test]
fn the_result_has_the_rank_the_time_and_the_cause_and_gives_way_to_the_board() {
    let (store, mut games) = (
        TestStore::default(),
        [1, 2, 3].map(|seed| random_game(seeded(4, seed), usize::MAX)),
    );
    games.sort_by_key(Game::score);
    [0, 2]
        .into_iter()
        .for_each(|place| save(&mut store.library(), &games[place], None));
    let mut rig = Rig::on(store, Some(*games[1].setup()));
    rig.play_all(games[1].moves());
    assert!(!rig.words().contains("No. 2"));
    wait_for_result(&mut rig);
    rig.assert_says("No. 2 of your 3 games · Time 0:0");
    rig.assert_says("Lost at move ");
    rig.tap("See the board");
    wait_for_result(&mut rig);
    assert!(!rig.words().contains("No. 2"));
    rig.visit(&[
        "Menu",
        "History",
        &format!("{}", Phrase::from(games[0].score())),
    ]);
    assert!(!rig.words().contains("Resume"));
}

pub fn last_sent(rig: &Rig) -> String {
    match rig.get::<Transfers>().0.last() {
        Some(Transfer::Copy(text) | Transfer::SaveFile { text, .. }) => text.clone(),
        other => panic!("{other:?}"),
    }
}

#[test]
fn a_challenge_goes_to_another_player_and_back() {
    let first = random_game(seeded(4, 1), usize::MAX);
    let second = diverged(&first, 0, 20, 7);
    let (mut sender, device) = (Rig::new(*first.setup()), TestStore::default());
    sender.play_all(first.moves());
    sender.visit(&["Menu", "Share", "Save file"]);

    let mut rival = Rig::on(device.clone(), None);
    rival.receive(last_sent(&sender));
    let to_beat = Phrase::from(first.score());
    rival.assert_says(&format!("Score to beat: {to_beat}"));
    rival.tap("Accept");
    rival.play_all(second.moves());
    drop(rival);
    let mut rival = Rig::on(device.clone(), None);
    rival.assert_says(&format!("TO BEAT: {to_beat}"));
    rival.play_all(&[Up, Left, Down, Right].repeat(300));
    wait_for_result(&mut rival);
    let score = rival.game().score();
    let (high, low) = (
        Phrase::from(score.max(first.score())),
        Phrase::from(score.min(first.score())),
    );
    let verdict = |has_won| {
        format!(
            "{} won, {high} to {low}.",
            if has_won { "You" } else { "They" }
        )
    };
    rival.assert_says(&verdict(score > first.score()));
    assert_eq!(
        device
            .library()
            .profile
            .bests
            .peak(Rules::default(), false)
            .score,
        score
    );
    rival.tap("Send it back");

    sender.receive(last_sent(&rival));
    sender.assert_says(&verdict(score < first.score()));
    sender.tap("Play them again");
    assert!(sender.get::<CurrentGame>().record().marks.seen);
    sender.receive(Record::new(seeded(5, 5)).to_code());
    sender.visit(&[
        "Back",
        "Menu",
        "History",
        &Phrase::from(first.score()).to_string(),
    ]);
    sender.assert_says(&verdict(score < first.score()));
}

#[test]
fn tiles_that_were_watched_or_played_and_deleted_set_no_best() {
    let game = random_game(seeded(4, 3), 40);
    let routes: [fn(&mut Rig, &Game); 2] = [
        |rig, game| {
            rig.receive(Record::from(game.clone()).to_code());
            rig.visit(&["Watch", "Back"]);
        },
        |rig, game| {
            rig.act(NewGame::With(*game.setup()));
            rig.play(game.moves()[0]);
            rig.visit(&["Menu", "History", "0 points", "Delete", "Delete for good"]);
        },
    ];
    for see_tiles in routes {
        let store = TestStore::default();
        let mut rig = Rig::on(store.clone(), None);
        see_tiles(&mut rig, &game);
        rig.receive(Record::from(game.clone()).challenge().to_code());
        rig.tap("Play them again");
        rig.play_all(game.moves());
        let bests = store.library().profile.bests;
        assert_eq!(
            [false, true].map(|assisted| bests.peak(Rules::default(), assisted).score),
            [0, 0]
        );
    }
}

#[test]
fn a_shared_game_is_in_the_menu_after_a_reload_and_keeps_its_given_tiles_when_saved() {
    let (store, mut game) = (
        TestStore::default(),
        Game::with_tiles(seeded(4, 1), [7, 0, 3, 12].into()),
    );
    [Down, Left, Up]
        .into_iter()
        .for_each(|way| _ = game.play(way));
    Rig::on(store.clone(), None).receive(Record::from(game.clone()).to_code());
    Rig::on(store.clone(), None).visit(&["Menu", "Shared game", "Keep it and play on"]);
    let mut rig = Rig::on(store.clone(), None);
    assert_eq!(*rig.game(), game);
    rig.tap("Menu");
    assert!(!rig.words().contains("Shared game"));

    let mut elsewhere = Rig::new(seeded(4, 2));
    elsewhere.receive(Backup::of(&store).to_json().unwrap());
    elsewhere.settle();
    elsewhere.visit(&["Menu", "History", &super::history::points(&game), "Resume"]);
    assert_eq!(*elsewhere.game(), game);
}
