use proptest::prelude::*;

use super::support::*;
use crate::{
    keymap::{KeyCommand, KeyPress},
    record::MOST_BYTES,
    rules::{Game, Rules, samples::*, strategies::*},
    storage::{Backup, BackupError, Change, Library, Motion, Restore, Restored, Store, ThemeName},
};

fn device_with(games: &[Game]) -> (TestStore, Library) {
    let store = TestStore::default();
    // Two devices do not share a clock, or a source of ids.
    store.let_pass(chrono::TimeDelta::days(games.len() as i64));
    let mut library = store.library();
    games.iter().for_each(|game| save(&mut library, game, None));
    (store, library)
}

fn json_of(library: &mut Library) -> String {
    library.backup().to_json().unwrap()
}

fn restore(json: &str, library: &mut Library) -> Restored {
    Restore::begin(Backup::read(json.as_bytes()).unwrap(), library).finish(library)
}

fn key(letter: char) -> KeyPress {
    KeyPress {
        position: "IntlRo".into(),
        letter: Some(letter),
    }
}

#[test]
fn restoring_loses_nothing_on_either_side_and_adds_nothing_the_second_time() {
    let (_, mut theirs) = device_with(&[random_game(seeded(4, 1), usize::MAX), long_game(9000)]);
    (
        theirs.profile.settings.theme,
        theirs.profile.settings.motion,
    ) = (Some(ThemeName::Dark), Some(Motion::Fast));
    theirs
        .profile
        .settings
        .keys
        .bind(KeyCommand::Undo, &key('x'));
    let (store, mut ours) = device_with(&[random_game(seeded(4, 2), 30)]);
    ours.profile.settings.theme = Some(ThemeName::Light);
    ours.profile.settings.keys.bind(KeyCommand::Undo, &key('q'));
    let (json, own_game) = (json_of(&mut theirs), ours.list()[0].summary);

    assert_eq!(
        restore(&json, &mut ours),
        Restored {
            added: 2,
            ..Restored::default()
        }
    );
    let mut reopened = store.library();
    let summaries =
        |library: &mut Library| Vec::from_iter(library.list().iter().map(|game| game.summary));
    assert_eq!(
        summaries(&mut reopened),
        [summaries(&mut theirs), vec![own_game]].concat()
    );
    assert_eq!(every_game(&mut reopened)[..2], every_game(&mut theirs));
    assert_eq!(
        reopened.profile.bests.peak(Rules::default(), false),
        theirs.profile.bests.peak(Rules::default(), false)
    );
    let settings = &reopened.profile.settings;
    assert_eq!(
        (settings.theme, settings.motion),
        (Some(ThemeName::Light), Some(Motion::Fast))
    );
    assert_eq!(
        ['x', 'q'].map(|letter| settings.keys.command_of(&key(letter))),
        [Some(KeyCommand::Undo); 2]
    );

    let before = store.files().clone();
    assert_eq!(
        restore(&json, &mut ours),
        Restored {
            already_here: 2,
            ..Restored::default()
        }
    );
    assert_eq!(*store.files(), before);
}

#[test]
fn a_game_played_on_elsewhere_grows_and_one_played_two_ways_is_kept_both_ways() {
    let start = long_game(20);
    let ((_, mut desktop), (_, mut phone)) = (device_with(&[long_game(20)]), device_with(&[]));
    let old_backup = json_of(&mut desktop);
    restore(&old_backup, &mut phone);
    resumed(&mut phone);
    save(&mut phone, &long_game(40), Some(20));
    restore(&json_of(&mut phone), &mut desktop);
    restore(&old_backup, &mut desktop);
    assert_eq!(every_game(&mut desktop), [long_game(40)]);

    let other_way = diverged(&start, 10, 15, 1);
    save(&mut phone, &other_way, Some(10));
    for _ in 0..2 {
        restore(&json_of(&mut phone), &mut desktop);
        let games = every_game(&mut desktop);
        assert!(games.len() == 2 && games.contains(&other_way) && games.contains(&long_game(40)));
    }
}

#[test]
fn a_backup_holds_the_games_that_could_not_be_saved() {
    let (store, mut library) = device_with(&[long_game(20)]);
    store.fill();
    save(&mut library, &long_game(30), Some(20));
    save(&mut library, &random_game(seeded(4, 1), 9), None);
    let mut elsewhere = TestStore::default().library();
    restore(&json_of(&mut library), &mut elsewhere);
    assert_eq!(
        every_game(&mut elsewhere),
        [random_game(seeded(4, 1), 9), long_game(30)]
    );
}

#[test]
fn a_store_that_fills_up_gets_the_latest_games_and_keeps_room_to_play() {
    let games: Vec<Game> = (0..150)
        .map(|seed| random_game(seeded(4, seed), 5))
        .collect();
    let (json, (store, mut library)) = (json_of(&mut device_with(&games).1), device_with(&[]));
    store.limit_to(60_000);
    let outcome = restore(&json, &mut library);
    assert!(outcome.error.is_some() && outcome.added > 20 && store.has_room_for(35_000));
    assert_eq!(outcome.added + outcome.left_out, 150);
    assert!(
        every_game(&mut library)
            .iter()
            .eq(games.iter().rev().take(outcome.added))
    );
}

#[test]
fn a_game_that_does_not_fit_leaves_no_chunk_behind() {
    let json = json_of(&mut device_with(&[long_game(30_000)]).1);
    for writes in 1..5 {
        let (store, mut library) = device_with(&[]);
        store.fail_after(writes);
        assert_eq!(restore(&json, &mut library).left_out, 1);
        assert_eq!(store.names("moves").unwrap(), [""; 0]);
    }
}

#[test]
fn the_game_that_was_in_play_is_in_play_unless_one_is_under_way_here() {
    let (_, mut old) = device_with(&[long_game(20), long_game(30)]);
    let earlier = old.list()[1].id;
    old.resume(earlier);
    let json = json_of(&mut old);
    for (own, expected) in [(None, 20), (Some(3), 20), (Some(12), 12)] {
        let (store, _) = device_with(&Vec::from_iter(own.map(long_game)));
        restore(&json, &mut store.library());
        assert_eq!(resumed(&mut store.library()), long_game(expected));
    }
    save(&mut old, &Game::new(seeded(5, 9)), None);
    let store = TestStore::default();
    (0..2).for_each(|_| _ = restore(&json_of(&mut old), &mut store.library()));
    assert_eq!(resumed(&mut store.library()), Game::new(seeded(5, 9)));
    assert_eq!(store.names("games").unwrap().len(), 3);
}

#[test]
fn a_deleted_game_stays_deleted_unless_it_was_played_on_elsewhere() {
    let ((_, mut desktop), (store, mut phone)) = (device_with(&[long_game(20)]), device_with(&[]));
    let old_backup = json_of(&mut desktop);
    restore(&old_backup, &mut phone);
    desktop.delete(desktop.id_in_play().unwrap()).unwrap();
    assert_eq!(restore(&old_backup, &mut desktop).deleted, 1);
    assert_eq!(every_game(&mut desktop), []);
    store.let_pass(chrono::TimeDelta::days(9));
    save(&mut phone, &long_game(25), Some(20));
    restore(&json_of(&mut phone), &mut desktop);
    assert_eq!(every_game(&mut desktop), [long_game(25)]);
}

#[test]
fn deleting_one_version_of_a_game_keeps_no_other_out_of_a_later_backup() {
    let (store, mut first) = device_with(&[long_game(20)]);
    let mut second = store.library();
    resumed(&mut second);
    save(&mut first, &long_game(25), Some(20));
    save(&mut second, &diverged(&long_game(20), 10, 5, 1), Some(10));
    second.delete(second.id_in_play().unwrap()).unwrap();
    let (json, (_, mut elsewhere)) = (json_of(&mut second), device_with(&[]));
    restore(&json, &mut elsewhere);
    assert_eq!(every_game(&mut elsewhere), [long_game(25)]);
}

#[test]
fn a_backup_has_what_another_window_has_stored_since() {
    let (store, mut stale) = device_with(&[]);
    let (mut other, game) = (store.library(), random_game(seeded(4, 1), 80));
    other.profile.settings.theme = Some(ThemeName::Dark);
    save(&mut other, &game, None);
    other.delete(other.id_in_play().unwrap()).unwrap();
    stale.profile.settings.motion = Some(Motion::Fast);
    let (_, mut elsewhere) = device_with(&[]);
    restore(&json_of(&mut stale), &mut elsewhere);
    let (settings, bests) = (&elsewhere.profile.settings, &elsewhere.profile.bests);
    assert_eq!(
        (settings.theme, settings.motion),
        (Some(ThemeName::Dark), Some(Motion::Fast))
    );
    assert_eq!(bests.peak(Rules::default(), false).score, game.score());
}

#[test]
fn two_restores_at_once_make_one_copy_of_each_game() {
    let (_, mut theirs) = device_with(&[long_game(30), long_game(20)]);
    let (store, mut ours) = device_with(&[]);
    restore(&json_of(&mut theirs), &mut ours);
    save(&mut ours, &diverged(&long_game(20), 10, 5, 1), Some(10));
    save(&mut theirs, &long_game(25), Some(20));
    save(&mut theirs, &long_game(40), None);
    let (json, mut windows) = (json_of(&mut theirs), [store.library(), store.library()]);
    let begun = (windows.each_mut())
        .map(|library| Restore::begin(Backup::read(json.as_bytes()).unwrap(), library));
    for (restore, library) in begun.into_iter().zip(&mut windows) {
        restore.finish(library);
    }
    assert_eq!(ours.list().len(), 4);
}

#[test]
fn a_good_copy_takes_the_place_and_the_id_of_a_damaged_game() {
    let harms: [fn(&str, &str) -> String; 2] = [
        |_, text| text.replace("\"score\":", "\"score\":1"),
        |key, text| {
            text[..if key.starts_with("moves") {
                9
            } else {
                text.len()
            }]
                .to_owned()
        },
    ];
    for harm in harms {
        let (store, mut library) = device_with(&[long_game(9000)]);
        let (json, id) = (json_of(&mut library), library.id_in_play());
        for (key, text) in store
            .files()
            .iter_mut()
            .filter(|(key, _)| key.contains('/'))
        {
            *text = harm(key, text);
        }
        assert_eq!(Backup::of(&store).damaged_in_replay(), [id.unwrap().key()]);
        let mut library = store.library();
        assert_eq!(
            (restore(&json, &mut library).added, library.id_in_play()),
            (1, id)
        );
        assert_eq!(every_game(&mut library), [long_game(9000)]);
        assert_eq!(store.names("damaged").unwrap().len(), 2);
    }
}

#[test]
fn a_backup_survives_new_line_ends_and_encodings() {
    let json = json_of(&mut device_with(&[long_game(20)]).1);
    let utf16: Vec<u8> = format!("\u{feff}{json}")
        .encode_utf16()
        .flat_map(u16::to_le_bytes)
        .collect();
    for bytes in [
        json.replace('\n', "\r\n").as_bytes(),
        format!("Here: {json} bye").as_bytes(),
        json.replace(' ', "\u{a0}").as_bytes(),
        &utf16,
    ] {
        assert_eq!(Backup::read(bytes).unwrap().to_json().unwrap(), json);
    }
}

#[test]
fn a_bad_backup_is_refused_with_its_cause() {
    let (_, mut library) = device_with(&[long_game(20)]);
    let json = json_of(&mut library);
    let many_files: String = (0..=200_000)
        .map(|number| format!("\"{number}\":\"\","))
        .collect();
    for (text, error) in [
        (json[..json.len() / 2].to_owned(), BackupError::CutOff),
        (json.replace("score", "scorn"), BackupError::Damaged),
        (
            json.replacen("\"version\": 1", "\"version\": 2", 1),
            BackupError::NewerVersion,
        ),
        (
            json.replacen("\"files\": {", &format!("\"files\": {{{many_files}"), 1),
            BackupError::TooManyFiles,
        ),
        (
            json.clone() + &" ".repeat(MOST_BYTES),
            BackupError::TooLarge,
        ),
        (
            crate::record::Record::from(long_game(5)).to_json(),
            BackupError::NotABackup,
        ),
    ] {
        assert_eq!(Backup::read(text.as_bytes()).err(), Some(error));
    }
}

#[test]
fn games_that_are_damaged_or_newer_are_counted_and_the_rest_restored() {
    let (store, mut library) = device_with(&[long_game(20), long_game(30)]);
    let key = library.id_in_play().unwrap().key();
    let damaged = store.files()[&key].replace("\"played\":30", "\"played\":29");
    store.set(&key, &damaged).unwrap();
    store
        .set("games/0000000000000001.json", r#"{"version":99}"#)
        .unwrap();
    let outcome = restore(&json_of(&mut library), &mut device_with(&[]).1);
    assert_eq!(
        outcome,
        Restored {
            added: 1,
            damaged: vec![key],
            has_newer_parts: true,
            ..Restored::default()
        }
    );
}

#[test]
fn help_that_was_had_on_another_device_comes_with_its_backup() {
    let ((_, mut desktop), (_, mut phone)) = (device_with(&[long_game(20)]), device_with(&[]));
    restore(&json_of(&mut desktop), &mut phone);
    let mut hinted = phone.resume_last().unwrap();
    hinted.record.marks.coach = true;
    phone.apply(Change {
        is_new_game: false,
        ..Change::new_game(&hinted, 1)
    });
    restore(&json_of(&mut phone), &mut desktop);
    assert!(matches!(desktop.list()[..], [game] if game.summary.marks.coach));
}

#[test]
fn a_damaged_backup_is_refused_or_has_lost_nothing() {
    let json = json_of(&mut device_with(&[long_game(20), random_game(seeded(3, 1), 9)]).1);
    proptest!(cases(2000), |(damage in any_damage())| {
        if let Ok(read) = Backup::read(damage.done_to(&json).as_bytes()) {
            prop_assert_eq!(&read.to_json().unwrap(), &json);
        }
    });
}
