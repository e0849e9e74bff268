//! When saving fails, and backups.

use super::{
    history::{in_play, points},
    prelude::*,
};
use crate::game::{
    backups::{StorageRisk, StorageWarning},
    input::{Input, InputQueue},
};

fn saved_backup(rig: &mut Rig) -> String {
    rig.tap("Save a backup");
    match rig.get::<Transfers>().0.last() {
        Some(Transfer::SaveFile { text, .. }) => text.clone(),
        other => panic!("{other:?}"),
    }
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
fn two_backups_that_arrive_together_are_both_restored() {
    let mut rig = Rig::new(seeded(3, 1));
    for seed in [1, 2] {
        let store = TestStore::default();
        save(&mut store.library(), &random_game(seeded(4, seed), 9), None);
        let backup = Receive(Backup::of(&store).to_json().unwrap().as_bytes().into());
        (rig.app.world_mut().resource_mut::<InputQueue>()).push_back(Input::Request(backup.into()));
    }
    rig.settle();
    rig.assert_says("The backup added 2 games.");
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

#[test]
fn a_backup_brings_a_players_own_games_and_settings_to_a_new_device() {
    let (mut old, game) = in_play(&TestStore::default(), 60);
    old.visit(&["Menu", "Settings", "Dark", "Back", "Backup"]);
    let backup = saved_backup(&mut old);

    let store = TestStore::default();
    store.let_pass(chrono::TimeDelta::days(1));
    let mut new = Rig::on(store, None);
    new.receive(&backup[..backup.len() - 9]);
    new.assert_says("The backup is cut off before its end, so nothing was restored.");
    for news in [
        "The backup added one game.",
        "The backup added no games. One was here already.",
    ] {
        new.receive(&backup);
        new.settle();
        new.assert_says(news);
        new.assert_says(&format!("BEST: {}\n", game.score()));
        assert_eq!(
            (new.game(), new.get::<Theme>()),
            (&game, &ThemeName::Dark.into())
        );
    }
    new.assert_shows_game();
}

#[test]
fn a_browser_that_may_erase_games_is_mentioned_once_when_there_is_one_to_lose() {
    let (mut rig, game) = (Rig::new(seeded(8, 1)), long_game(200));
    rig.app
        .insert_resource(StorageWarning::new(StorageRisk::ErasedWhenUnused, false));
    let is_offered = [0..40, 40..60, 60..120, 120..200].map(|moves| {
        rig.play_all(&game.moves()[moves]);
        rig.words().contains("Safari erases") && rig.words().contains("Back up")
    });
    assert_eq!(is_offered, [false, true, false, false]);
    rig.visit(&["Menu", "Backup"]);
    rig.assert_says("Safari erases");
}

#[test]
fn that_warning_is_not_used_up_by_a_game_that_is_over() {
    let store = TestStore::default();
    drop(in_play(&store, usize::MAX));
    let mut rig = Rig::on(store, None);
    rig.app
        .insert_resource(StorageWarning::new(StorageRisk::ErasedWhenUnused, false));
    rig.play(Left);
    assert!(!rig.get::<StorageWarning>().is_on_show());
    rig.letter("u");
    rig.assert_says("Safari erases");
}
