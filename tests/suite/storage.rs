//! The library of saved games, and its faults.

use std::{fs, path::Path};

use rand::RngExt;
use twenty48::internals::{FileStore, Game, Library, Rules, Settings, Store, ThemeName};

use crate::support::*;

fn on_disk(folder: &Path) -> Library {
    Library::new(Box::new(FileStore::new(Some(folder.into()))))
}

fn resumed(library: &mut Library) -> Game {
    library.resume_last().unwrap().record.game
}

fn every_game(library: &mut Library) -> Vec<Game> {
    let ids = library.list().into_iter().map(|(id, _)| id);
    ids.map(|id| library.load(id).unwrap().record.game)
        .collect()
}

/// Goes back to a move, and plays another way from there.
fn diverged(game: &Game, from: usize, moves: usize, seed: u64) -> Game {
    let (mut game, mut random) = (game.clone(), random(seed));
    game.seek(from);
    game.forget_undone();
    while game.moves().len() < from + moves {
        game.play(any_direction(&mut random));
    }
    game
}

#[test]
fn a_save_writes_no_more_at_move_100_000_than_a_page_and_a_head() {
    let (store, game) = (Memory::default(), long_game(100_000));
    let mut library = store.library();
    save(&mut library, &game, None);
    store.contents().bytes_written = 0;
    let game = diverged(&game, 100_000, 1, 1);
    save(&mut library, &game, Some(100_000));
    assert!(store.contents().bytes_written < 4000);
    assert_eq!(resumed(&mut store.library()), game);
}

#[test]
fn a_save_that_stops_after_any_write_leaves_the_old_game_or_the_new() {
    let old = long_game(17_000);
    let new = diverged(&old, 8000, 9000, 1);
    let mut outcomes = Vec::new();
    for writes in 0..8 {
        let store = Memory::default();
        let mut library = store.library();
        save(&mut library, &old, None);
        store.contents().writes_left = Some(writes);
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
fn any_damage_is_set_aside_whole_and_the_other_games_still_open() {
    let (other, game, mut random) = (random_game(seeded(4, 1), 50), long_game(8200), random(3));
    let mut set_aside = 0;
    for _ in 0..120 {
        let store = Memory::default();
        let mut library = store.library();
        save(&mut library, &other, None);
        save(&mut library, &game, None);
        let page = format!("moves/{}", store.names("moves").unwrap()[0]);
        let keys = [
            library.current_id().unwrap().key(),
            page,
            "current.json".into(),
            "bests.json".into(),
        ];
        let key = &keys[random.random_range(0..4)];
        let damaged = mutated(
            &String::from_utf8(store.get(key).unwrap().unwrap()).unwrap(),
            &mut random,
        );
        store.set(key, &damaged).unwrap();

        let mut library = store.library();
        let found = resumed(&mut library);
        library.save();
        assert!(found == game || (found == other && !library.problems.is_empty()));
        assert!(every_game(&mut library).contains(&other));
        if !library.problems.is_empty() {
            assert!(
                store
                    .contents()
                    .files
                    .values()
                    .any(|file| *file == damaged.as_bytes())
            );
            set_aside += usize::from(!store.names("damaged").unwrap().is_empty());
        }
    }
    assert!(set_aside > 80);
}

#[test]
fn best_scores_come_back_from_the_games_when_their_file_is_damaged() {
    let (store, game) = (Memory::default(), random_game(seeded(4, 1), 80));
    save(&mut store.library(), &game, None);
    store.set("bests.json", "").unwrap();
    assert_eq!(
        store.library().bests.peak(Rules::default(), false).score,
        game.score()
    );
}

#[test]
fn saves_from_a_newer_version_are_left_untouched() {
    let (store, newer) = (Memory::default(), r#"{"version": 2, "shape": "unknown"}"#);
    let keys = [
        "games/0000000000000001.json",
        "bests.json",
        "current.json",
        "settings.json",
    ];
    keys.iter().for_each(|key| store.set(key, newer).unwrap());
    let (mut library, game) = (store.library(), random_game(seeded(4, 1), 50));
    assert!(library.resume_last().is_none());
    library.set_settings(Settings::default());
    save(&mut library, &game, None);
    assert!(
        library
            .problems
            .iter()
            .all(|problem| problem.contains("newer version"))
    );
    assert_eq!(library.problems.len(), 4);
    keys.iter()
        .for_each(|key| assert_eq!(store.get(key).unwrap().unwrap(), newer.as_bytes()));
    assert_eq!(resumed(&mut store.library()), game);
}

#[test]
fn games_wait_in_memory_while_the_disk_is_full() {
    let store = Memory::default();
    let (mut library, games) = (
        store.library(),
        [60, 40].map(|n| random_game(seeded(4, 1), n)),
    );
    store.contents().writes_left = Some(0);
    games.iter().for_each(|game| save(&mut library, game, None));
    assert!(library.save_error.is_some());
    assert_eq!(every_game(&mut library), games);
    store.contents().writes_left = None;
    library.save();
    assert_eq!(library.save_error, None);
    assert_eq!(every_game(&mut store.library()), games);
}

#[test]
fn a_folder_that_cannot_be_written_is_an_error_and_no_panic() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let mut library = on_disk(&file.path().join("beneath-a-file"));
    assert!(library.resume_last().is_none());
    save(&mut library, &random_game(seeded(4, 1), 5), None);
    assert!(library.save_error.is_some());
}

#[test]
fn two_windows_saving_at_once_lose_no_move_and_no_best_score() {
    let (folder, start) = (tempfile::tempdir().unwrap(), long_game(20));
    save(&mut on_disk(folder.path()), &start, None);
    let mut windows = [1, 2].map(|seed| (seed, on_disk(folder.path())));
    windows
        .iter_mut()
        .for_each(|(_, library)| assert_eq!(resumed(library), start));
    let play = |(seed, mut library): (u64, Library)| {
        for moves in 1..=40 {
            save(
                &mut library,
                &diverged(&start, 20, moves, seed),
                Some(19 + moves),
            );
        }
        diverged(&start, 20, 40, seed)
    };
    let ends = std::thread::scope(|scope| {
        windows
            .map(|window| scope.spawn(|| play(window)))
            .map(|thread| thread.join().unwrap())
    });
    let mut library = on_disk(folder.path());
    let best = library.bests.peak(start.setup().rules, false).score;
    assert_eq!(best, ends[0].score().max(ends[1].score()));
    let found = every_game(&mut library);
    assert!(found.len() == 2 && ends.iter().all(|end| found.contains(end)));
}

#[test]
fn a_save_that_another_tab_wrote_over_is_made_again() {
    let (store, start) = (Memory::default(), long_game(20));
    let (mut first, ends) = (
        store.library(),
        [1, 2].map(|seed| diverged(&start, 20, 9, seed)),
    );
    save(&mut first, &start, None);
    let mut second = store.library();
    resumed(&mut second);
    let as_second_saw_it = store.contents().files.clone();
    save(&mut first, &ends[0], Some(20));
    store.contents().files = as_second_saw_it;
    save(&mut second, &ends[1], Some(20));
    first.check_overwritten();
    let found = every_game(&mut store.library());
    assert!(ends.iter().all(|end| found.contains(end)));
}

#[test]
fn deleting_a_game_removes_its_pages_and_keeps_the_best_score() {
    let (store, game) = (Memory::default(), long_game(9000));
    let mut library = store.library();
    save(&mut library, &game, None);
    library.delete(library.current_id().unwrap());
    assert_eq!(
        Vec::from_iter(store.contents().files.keys()),
        ["bests.json", "current.json"]
    );
    assert_eq!(
        store.library().bests.peak(game.setup().rules, false).score,
        game.score()
    );
}

#[test]
fn export_prints_the_game_in_play() {
    let (folder, game) = (tempfile::tempdir().unwrap(), random_game(seeded(4, 2), 70));
    let export = |form: &[&str]| {
        run(
            &[
                &["export", "--data-dir", folder.path().to_str().unwrap()],
                form,
            ]
            .concat(),
            b"",
        )
    };
    assert!(export(&[]).errors.contains("no saved game"));
    save(&mut on_disk(folder.path()), &game, None);
    assert_eq!(export(&[]).out, record_of(&game).to_json());
    assert_eq!(export(&["--code"]).out.trim(), record_of(&game).to_code());
}

/// A copy of the data folder that version 1 wrote.
fn data_of_version_1() -> Memory {
    let (store, folder) = (
        Memory::default(),
        Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/v1/data"),
    );
    for part in ["", "games/", "moves/"] {
        for entry in fs::read_dir(folder.join(part)).unwrap().map(Result::unwrap) {
            if let Ok(text) = fs::read_to_string(entry.path()) {
                store
                    .set(&format!("{part}{}", entry.file_name().display()), &text)
                    .unwrap();
            }
        }
    }
    store
}

#[test]
fn saves_of_version_1_still_open_whole() {
    let mut library = data_of_version_1().library();
    assert_eq!(library.bests.dailies().len(), 1);
    let settings = library.settings();
    assert_eq!(
        (settings.theme, settings.volume, settings.keys.len()),
        (Some(ThemeName::HighContrast), 75, 1)
    );
    let current = library.resume_last().unwrap();
    let game = &current.record.game;
    assert!(current.record.marks.undo && current.unassisted_peak.score >= game.score());
    assert_eq!(game.line().len() - game.moves().len(), 3);
    let games = every_game(&mut library);
    assert_eq!(games.len(), 3);
    assert!(games.iter().any(|game| game.moves().len() > 8192));
    assert_eq!(library.problems, [""; 0]);
}
