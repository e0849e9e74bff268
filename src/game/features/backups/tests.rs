use super::{
    reminder::{StorageRisk, StorageWarning},
    restoring::{Restoring, RestoringScreen},
};
use crate::{
    game::{features::importing::Receive, tests::prelude::*},
    storage::Restore,
};

pub fn join_tour(app: &mut App) {
    add_leg(app, |tour| {
        tour.rig
            .app
            .insert_resource(StorageWarning::new(StorageRisk::StartsEmpty, false));
        tour.rig.act(NewGame::SameRules);
        tour.walk("");
        tour.with_full_disk(|tour| tour.walk("Not saved, Back, Menu"));
        tour.rig.app.world_mut().remove_resource::<StorageWarning>();
        let restore = Restore::begin(Backup::default(), &mut tour.store.library());
        tour.look_at_passing_screen(RestoringScreen, Restoring(restore));
    });
}

fn saved_backup(rig: &mut Rig) -> String {
    rig.tap("Save a backup");
    match rig.get::<Transfers>().0.last() {
        Some(Transfer::SaveFile { text, .. }) => text.clone(),
        other => panic!("{other:?}"),
    }
}

#[test]
fn two_backups_that_arrive_together_are_both_restored() {
    let mut rig = Rig::new(seeded(3, 1));
    for seed in [1, 2] {
        let store = TestStore::default();
        save(&mut store.library(), &random_game(seeded(4, seed), 9), None);
        let backup = Receive(Backup::of(&store).to_json().unwrap().as_bytes().into());
        (rig.app.world_mut().resource_mut::<InputQueue>()).push_back(Input::request(backup));
    }
    rig.settle();
    rig.assert_says("The backup added 2 games.");
}

#[test]
fn a_backup_brings_a_players_own_games_and_settings_to_a_new_device() {
    let (mut old, game) = in_play(&TestStore::default(), 60);
    old.visit(&[
        "Menu",
        "Settings",
        "Dark",
        "Back",
        "History",
        "Import and backup",
    ]);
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
    rig.visit(&["Menu", "History", "Import and backup"]);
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

#[test]
fn a_restore_takes_the_place_of_a_finished_game_and_a_rank_follows_the_list() {
    let (elsewhere, theirs) = (TestStore::default(), random_game(seeded(4, 2), 40));
    save(&mut elsewhere.library(), &theirs, None);
    let mut rig = Rig::new(seeded(4, 1));
    let own = whole_game(seeded(4, 1));
    rig.play_all(own.moves());
    wait_for_result(&mut rig);
    rig.assert_says("Your first game");
    rig.receive(Backup::of(&elsewhere).to_json().unwrap());
    rig.settle();
    assert_eq!(*rig.game(), theirs);

    rig.play_all(&[Up, Left, Down, Right].repeat(300));
    wait_for_result(&mut rig);
    rig.assert_says(" 2 games");
    rig.visit(&[
        "Menu",
        "History",
        &points(&own),
        "Delete",
        "Delete for good",
        "Back",
        "Back",
    ]);
    rig.assert_says("Your first game");
}
