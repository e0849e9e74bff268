//! What released versions wrote must open whole.

use std::{fs, path::Path};

use super::support::*;
use crate::{
    rules::Rules,
    storage::{Attempt, Backup, Library, Restore, Store, ThemeName},
};

fn fixtures(version: u8) -> std::path::PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("tests/fixtures/v{version}"))
}

/// A copy of the data folder that a version wrote.
fn data_of(version: u8) -> TestStore {
    let store = TestStore::default();
    for part in ["", "games/", "moves/"] {
        for entry in fs::read_dir(fixtures(version).join("data").join(part))
            .unwrap()
            .map(Result::unwrap)
        {
            if let Ok(text) = fs::read_to_string(entry.path()) {
                store
                    .set(&format!("{part}{}", entry.file_name().display()), &text)
                    .unwrap();
            }
        }
    }
    store
}

fn assert_holds_version_1(library: &mut Library) {
    assert_eq!(library.profile.bests.finished_dailies().len(), 1);
    assert!(library.profile.bests.peak(Rules::default(), false).score > 0);
    let settings = &library.profile.settings;
    assert_eq!(
        (settings.theme, settings.volume),
        (Some(ThemeName::HighContrast), 75)
    );
    assert_ne!(settings.keys, Default::default());
    let dailies: Vec<_> = library
        .list()
        .iter()
        .filter_map(|game| game.summary.daily)
        .collect();
    assert!(matches!(dailies[..], [daily] if daily.attempt == Attempt::First));
    let games = every_game(library);
    assert_eq!(games.len(), 3);
    assert!(games.iter().any(|game| game.moves().len() > 8192));
    assert!(
        games
            .iter()
            .any(|game| game.line().len() - game.moves().len() == 3)
    );
    assert_eq!(library.take_problems(), []);
}

#[test]
fn saves_of_version_1_open_whole_and_again_once_they_are_rewritten() {
    let store = data_of(1);
    let mut library = store.library();
    let in_play = library.resume_last().unwrap();
    assert!(
        in_play.record.marks.undo && in_play.unassisted_peak.score >= in_play.record.game.score()
    );
    assert_holds_version_1(&mut library);

    let mut change = crate::storage::Change::new_game(&in_play, 1);
    change.is_new_game = false;
    library.apply(change);
    library.save();
    assert!(store.files()[&library.id_in_play().unwrap().key()].starts_with(r#"{"version":4,"#));
    assert_holds_version_1(&mut store.library());
}

#[test]
fn a_backup_of_version_1_saves_is_restored_whole() {
    let (backup, mut library) = (Backup::of(&data_of(1)), TestStore::default().library());
    Restore::begin(backup, &mut library).finish(&mut library);
    assert_holds_version_1(&mut library);
}

#[test]
fn a_backup_of_version_1_is_restored_whole() {
    let backup = Backup::read(include_bytes!(
        "../../../tests/fixtures/backup-v1/backup.json"
    ))
    .unwrap();
    let (mut restored, mut original) = (TestStore::default().library(), data_of(3).library());
    Restore::begin(backup, &mut restored).finish(&mut restored);
    assert_eq!(every_game(&mut restored).len(), 2);
    assert_eq!(every_game(&mut restored), every_game(&mut original));
    assert_eq!(
        restored.profile.bests.splits(Rules::default()),
        original.profile.bests.splits(Rules::default())
    );
    assert_eq!(restored.take_problems(), []);
}

#[test]
fn a_best_that_only_a_typed_board_could_have_set_is_dropped_from_version_1() {
    let entry = |assisted: bool, tile: u64| serde_json::json!({ "rules": Rules::default(), "assisted": assisted, "peak": { "score": tile, "tile": tile } });
    let data = serde_json::json!({ "peaks": [entry(false, 131_072), entry(true, 1 << 31)], "dailies": [] });
    let store = TestStore::default();
    store
        .set(
            "bests.json",
            &serde_json::json!({ "version": 1, "data": data }).to_string(),
        )
        .unwrap();
    let bests = store.library().profile.bests;
    assert_eq!(
        [false, true].map(|assisted| bests.peak(Rules::default(), assisted).tile),
        [131_072, 0]
    );
}

#[test]
fn a_game_that_was_won_at_2048_keeps_its_win_on_a_board_whose_goal_is_higher() {
    let mut library = data_of(1).library();
    let large = library
        .list()
        .into_iter()
        .find(|game| game.summary.length == 9202)
        .unwrap()
        .summary;
    assert!(large.peak.tile >= 2048 && large.peak.tile < large.setup.rules.size.goal());
    assert!(large.is_won() && large.timing.is_none());
}

#[test]
fn saves_of_version_3_and_records_of_version_2_open_whole() {
    let mut library = data_of(3).library();
    let (listed, games) = (library.list(), every_game(&mut library));
    assert!(games.len() == 2 && games.iter().any(|game| game.given_tiles().len() == 3));
    let challenge = listed
        .iter()
        .find_map(|game| game.summary.target.zip(game.summary.timing));
    let (target, timing) = challenge.unwrap();
    assert!(target.score == 27_308 && timing.played > 0 && timing.splits.of(64).is_some());
    assert_eq!(
        library.profile.bests.splits(Rules::default()),
        timing.splits
    );
    assert_eq!(library.take_problems(), []);

    for name in ["challenge", "given-tiles"] {
        let [code, file] = ["txt", "json"]
            .map(|ending| fs::read(fixtures(3).join(format!("{name}.{ending}"))).unwrap());
        let record = crate::record::Record::read(&code).unwrap();
        assert!(games.contains(&record.game));
        assert_eq!(crate::record::Record::read(&file), Ok(record));
    }
}

#[test]
fn saves_of_version_4_and_records_of_version_3_open_whole() {
    let mut library = data_of(4).library();
    let saved = library.resume_last().unwrap();
    let (game, timing) = (&saved.record.game, saved.timing.unwrap());
    assert_eq!(
        (game.board().to_string().as_str(), saved.goal),
        ("4 8 2 4/32 16 8 2", 256)
    );
    assert_eq!(
        saved.record.times.of(game.moves()).iter().sum::<u32>(),
        timing.played
    );
    assert_eq!(
        library.profile.bests.peak(game.setup().rules, true).score,
        game.score()
    );
    assert_eq!(library.take_problems(), []);

    let [code, file] = ["txt", "json"]
        .map(|ending| fs::read_to_string(fixtures(4).join(format!("rectangle.{ending}"))).unwrap());
    let record = crate::record::Record::read(code.as_bytes()).unwrap();
    assert_eq!(
        (&record.game, record.to_code(), record.to_json()),
        (game, code.trim().to_owned(), file)
    );
}

#[test]
fn bests_of_version_5_open_whole() {
    let store = TestStore::default();
    let text = include_str!("../../../tests/fixtures/bests-v5/bests.json");
    store.set("bests.json", text).unwrap();
    let bests = store.library().profile.bests;
    let to_beat = [(64, 30_000), (64, 50_000), (128, 70_000)]
        .map(|(tile, time)| bests.time_to_beat(Rules::default(), tile, time));
    assert_eq!(to_beat, [Some(41_000), Some(30_000), None]);
}
