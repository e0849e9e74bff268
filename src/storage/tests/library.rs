use proptest::prelude::*;

use super::support::*;
use crate::{
    rules::{Rules, samples::*, strategies::*},
    storage::{Backup, Problem, Restore, Store, ThemeName},
};

#[test]
fn a_save_writes_no_more_at_move_100_000_than_a_chunk_and_a_head() {
    let (store, game) = (TestStore::default(), long_game(100_000));
    let mut library = store.library();
    save(&mut library, &game, None);
    let before = store.bytes_written();
    let game = diverged(&game, 100_000, 1, 1);
    save(&mut library, &game, Some(100_000));
    assert!(store.bytes_written() - before < 4000);
    assert_eq!(resumed(&mut store.library()), game);
}

#[test]
fn a_save_that_stops_after_any_write_leaves_the_old_game_or_the_new() {
    let old = long_game(17_000);
    let new = diverged(&old, 8000, 9000, 1);
    let mut outcomes = Vec::new();
    for writes in 0..8 {
        let store = TestStore::default();
        let mut library = store.library();
        save(&mut library, &old, None);
        store.fail_after(writes);
        save(&mut library, &new, Some(8000));
        let found = resumed(&mut store.library());
        assert!(found == old || found == new);
        outcomes.push(found == new);
        if writes == 7 {
            assert_eq!(store.names("moves").unwrap().len(), 2);
        }
    }
    assert!(outcomes.is_sorted() && !outcomes[0] && outcomes[7]);
}

#[test]
fn best_scores_come_back_from_the_games_when_their_file_is_damaged() {
    let (store, game) = (TestStore::default(), random_game(seeded(4, 1), 80));
    save(&mut store.library(), &game, None);
    store.set("bests.json", "").unwrap();
    assert_eq!(
        store
            .library()
            .profile
            .bests
            .peak(Rules::default(), false)
            .score,
        game.score()
    );
}

#[test]
fn games_wait_in_memory_while_the_disk_is_full() {
    let store = TestStore::default();
    let (mut library, games) = (
        store.library(),
        [40, 60].map(|n| random_game(seeded(4, 1), n)),
    );
    let latest_first = [games[1].clone(), games[0].clone()];
    store.fill();
    games.iter().for_each(|game| save(&mut library, game, None));
    assert!(library.save_error.is_some());
    assert_eq!(every_game(&mut library), latest_first);
    store.free();
    library.save();
    assert_eq!(library.save_error, None);
    assert_eq!(every_game(&mut store.library()), latest_first);
}

#[test]
fn a_save_that_another_tab_wrote_over_is_made_again() {
    let (store, start) = (TestStore::default(), long_game(20));
    let (mut first, ends) = (
        store.library(),
        [1, 2].map(|seed| diverged(&start, 20, 9, seed)),
    );
    save(&mut first, &start, None);
    let mut second = store.library();
    resumed(&mut second);
    let as_second_saw_it = store.files().clone();
    save(&mut first, &ends[0], Some(20));
    *store.files() = as_second_saw_it;
    save(&mut second, &ends[1], Some(20));
    first.rescue_if_overwritten();
    let found = every_game(&mut store.library());
    assert!(ends.iter().all(|end| found.contains(end)));
}

#[test]
fn deleting_a_game_removes_its_pages_and_keeps_the_best_score() {
    let (store, game) = (TestStore::default(), long_game(9000));
    let mut library = store.library();
    save(&mut library, &game, None);
    library.delete(library.id_in_play().unwrap()).unwrap();
    assert_eq!(
        Vec::from_iter(store.files().keys()),
        ["bests.json", "current.json"]
    );
    assert_eq!(
        store
            .library()
            .profile
            .bests
            .peak(game.setup().rules, false)
            .score,
        game.score()
    );
}

#[test]
fn saves_from_a_newer_version_are_left_untouched() {
    let (store, newer) = (
        TestStore::default(),
        r#"{"version": 99, "shape": "unknown"}"#,
    );
    let keys = [
        "games/0000000000000001.json",
        "bests.json",
        "current.json",
        "settings.json",
    ];
    keys.iter().for_each(|key| store.set(key, newer).unwrap());
    let (mut library, game) = (store.library(), random_game(seeded(4, 1), 50));
    assert!(library.resume_last().is_none());
    library.profile.settings.theme = Some(ThemeName::Dark);
    save(&mut library, &game, None);
    assert_eq!(library.take_problems(), [Problem::NewerVersion]);
    keys.iter()
        .for_each(|&key| assert_eq!(store.files()[key], newer));
    assert_eq!(resumed(&mut store.library()), game);
}

#[test]
fn a_game_that_another_window_went_back_in_is_kept_when_it_is_left() {
    let (store, game) = (TestStore::default(), long_game(60));
    let mut first = store.library();
    save(&mut first, &game, None);
    let (mut second, other_way) = (store.library(), diverged(&game, 45, 6, 1));
    resumed(&mut second);
    save(&mut second, &other_way, Some(45));
    assert_eq!(first.put_away(), crate::storage::Left::Saved);
    assert_eq!(every_game(&mut store.library()), [other_way, game]);
}

#[test]
fn so_is_one_that_the_other_window_has_only_undone_so_far() {
    let (store, game) = (TestStore::default(), long_game(60));
    let mut first = store.library();
    save(&mut first, &game, None);
    let mut second = store.library();
    let mut undone = resumed(&mut second);
    undone.seek(45);
    save(&mut second, &undone, Some(60));
    assert_eq!(first.put_away(), crate::storage::Left::Saved);
    save(&mut second, &diverged(&game, 45, 6, 1), Some(45));
    assert!(every_game(&mut store.library()).contains(&game));
}

#[test]
fn a_backup_of_unsaved_games_restores_them_once_there_is_room() {
    let (store, games) = (TestStore::default(), [long_game(30), long_game(9000)]);
    let mut library = store.library();
    store.fill();
    games.iter().for_each(|game| save(&mut library, game, None));
    let unsaved = library.backup_of_unsaved();
    store.free();
    let mut next = store.library();
    Restore::begin(unsaved, &mut next).finish(&mut next);
    assert!(every_game(&mut store.library()).iter().rev().eq(&games));
}

#[test]
fn any_damage_is_set_aside_whole_and_the_other_games_still_open() {
    let (other, game) = (random_game(seeded(4, 1), 50), long_game(8200));
    let set_aside = std::cell::Cell::new(0);
    proptest!(cases(120), |(place in 0..5usize, damage in any_damage())| {
        let store = TestStore::default();
        let mut library = store.library();
        library.profile.settings.theme = Some(ThemeName::Dark);
        save(&mut library, &other, None);
        save(&mut library, &game, None);
        let chunk = format!("moves/{}", store.names("moves").unwrap()[0]);
        let keys = [&library.id_in_play().unwrap().key(), &chunk, "current.json", "bests.json", "settings.json"];
        let damaged = damage.done_to(&store.files()[keys[place]]);
        store.set(keys[place], &damaged).unwrap();

        let mut library = store.library();
        let found = resumed(&mut library);
        library.save();
        let was_told = !library.take_problems().is_empty();
        prop_assert!(found == game || (found == other && was_told));
        prop_assert!(every_game(&mut library).contains(&other));
        prop_assert!(!was_told || store.files().values().any(|file| *file == damaged));
        set_aside.set(set_aside.get() + store.names("damaged").unwrap().len().min(1));
    });
    assert!(set_aside.get() > 80);
}

#[test]
fn files_of_moves_that_are_lost_or_altered_during_play_are_written_again() {
    let (game, later) = (long_game(20_000), long_game(20_001));
    let store = TestStore::default();
    let mut library = store.library();
    save(&mut library, &game, None);
    store.files().retain(|key, _| !key.starts_with("moves/"));
    save(&mut library, &later, Some(20_000));
    assert_eq!(resumed(&mut store.library()), later);

    // With no further move, closing the window finds it.
    let key = store
        .files()
        .keys()
        .rfind(|key| key.starts_with("moves/"))
        .cloned();
    store.set(&key.unwrap(), "AAAA").unwrap();
    library.rescue_if_overwritten();
    assert_eq!(every_game(&mut store.library()), [later]);
}

#[test]
fn a_game_that_another_window_deletes_is_told_of_and_comes_back_only_by_playing_on() {
    for plays_on in [false, true] {
        let store = TestStore::default();
        let (mut playing, mut deleting) = (store.library(), store.library());
        save(&mut playing, &long_game(30), None);
        deleting.delete(playing.id_in_play().unwrap()).unwrap();
        deleting.save();
        match plays_on {
            true => save(&mut playing, &long_game(31), Some(30)),
            false => playing.rescue_if_overwritten(),
        }
        assert_eq!(playing.take_problems(), [Problem::DeletedElsewhere]);
        playing.put_away();
        assert_eq!(store.library().list().len(), usize::from(plays_on));
    }
}

#[test]
fn a_restore_says_so_once_deletions_have_been_forgotten() {
    let mut library = TestStore::default().library();
    let games = (0..1001).map(|seed| random_game(seeded(4, seed), 1));
    games.for_each(|game| save(&mut library, &game, None));
    let json = library.backup().to_json().unwrap();
    let mut restored_after = |deletions: usize| {
        library.list()[..deletions]
            .iter()
            .for_each(|game| library.delete(game.id).unwrap());
        let outcome = Restore::begin(Backup::read(json.as_bytes()).unwrap(), &mut library)
            .finish(&mut library);
        (
            outcome.added,
            crate::text::games::restored(&outcome)
                .to_string()
                .contains("may be back"),
        )
    };
    assert_eq!(
        [restored_after(1), restored_after(1000)],
        [(0, false), (1, true)]
    );
}
