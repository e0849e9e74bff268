//! `backup` and `restore`.

use std::{fs, io::Write, path::Path};

use crate::support::*;

fn in_folder(folder: &Path, arguments: &[&str], input: &[u8]) -> Ran {
    run(
        &[arguments, &["--data-dir", folder.to_str().unwrap()]].concat(),
        input,
    )
}

#[test]
fn a_backup_is_merged_once_from_a_file_or_a_pipe() {
    let [old, new] = [(); 2].map(|()| tempfile::tempdir().unwrap());
    for (folder, length) in [(&old, 20), (&old, 9000), (&new, 30)] {
        save(folder.path(), &long_game(length));
    }
    let (backup, file) = (
        in_folder(old.path(), &["backup"], b"").out,
        old.path().join("backup.json"),
    );
    fs::write(&file, &backup).unwrap();

    assert_eq!(
        in_folder(new.path(), &["restore", file.to_str().unwrap()], b"").out,
        "The backup added 2 games.\n"
    );
    let again = in_folder(new.path(), &["restore", "-"], backup.as_bytes());
    assert!(again.succeeded && again.out == "The backup added no games. 2 were here already.\n");
    assert_eq!(library(new.path()).list().len(), 3);
    assert_eq!(
        in_folder(new.path(), &["export", "--code"], b"").out.trim(),
        code_of(&long_game(30))
    );
}

#[test]
fn a_bad_backup_changes_nothing_and_says_why() {
    let [old, new] = [(); 2].map(|()| tempfile::tempdir().unwrap());
    let ran = in_folder(old.path(), &["backup"], b"");
    assert!(!ran.succeeded && ran.errors.contains("nothing to back up"));
    save(old.path(), &long_game(20));
    let backup = in_folder(old.path(), &["backup"], b"").out;
    for (text, cause) in [
        (&backup[..backup.len() - 20], "cut off"),
        (&backup.replace("played", "plaied"), "damaged"),
        (
            &code_of(&long_game(20)),
            "one game, and not a backup. Open it with twenty48 --open",
        ),
        ("hello", "not a twenty48 backup"),
    ] {
        let ran = in_folder(new.path(), &["restore", "-"], text.as_bytes());
        assert!(
            !ran.succeeded && ran.errors.contains(cause),
            "{}",
            ran.errors
        );
    }
    assert_eq!(new.path().read_dir().unwrap().count(), 0);
}

#[test]
fn restoring_into_a_folder_that_cannot_be_written_fails() {
    let (old, not_a_folder) = (
        tempfile::tempdir().unwrap(),
        tempfile::NamedTempFile::new().unwrap(),
    );
    save(old.path(), &long_game(20));
    let ran = in_folder(
        not_a_folder.path(),
        &["restore", "-"],
        in_folder(old.path(), &["backup"], b"").out.as_bytes(),
    );
    assert!(
        !ran.succeeded && ran.errors.contains("One is only in the backup"),
        "{}",
        ran.errors
    );
}

#[test]
fn one_file_that_cannot_be_read_or_written_does_not_stop_the_rest() {
    let [old, new] = [(); 2].map(|()| tempfile::tempdir().unwrap());
    [20, 30]
        .into_iter()
        .for_each(|length| save(old.path(), &long_game(length)));
    let latest = library(old.path()).list()[0].id.key();
    fs::create_dir(old.path().join("games/00000000000000aa.json")).unwrap();
    fs::create_dir_all(new.path().join(latest)).unwrap();

    let backup = in_folder(old.path(), &["backup"], b"");
    assert!(!backup.succeeded && backup.errors.contains("the backup lacks something"));
    let ran = in_folder(new.path(), &["restore", "-"], backup.out.as_bytes());
    assert!(
        ran.out.contains("added 2 games") && ran.errors.contains("could not be read"),
        "{}",
        ran.errors
    );
}

#[test]
fn a_gzipped_backup_moves_the_game_in_play_and_is_no_record() {
    let [old, new] = [(); 2].map(|()| tempfile::tempdir().unwrap());
    save(old.path(), &long_game(20));
    let mut zipped = flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::fast());
    zipped
        .write_all(in_folder(old.path(), &["backup"], b"").out.as_bytes())
        .unwrap();
    let zipped = zipped.finish().unwrap();
    assert!(in_folder(new.path(), &["restore", "-"], &zipped).succeeded);
    assert_eq!(
        in_folder(new.path(), &["export", "--code"], b"").out.trim(),
        code_of(&long_game(20))
    );
    assert!(
        run(&["replay", "-"], &zipped)
            .errors
            .contains("Restore it with twenty48 restore")
    );
}

#[test]
fn whatever_is_damaged_is_named_and_both_commands_fail() {
    let [old, new] = [(); 2].map(|()| tempfile::tempdir().unwrap());
    save(old.path(), &long_game(9000));
    let game = library(old.path()).list()[0].id.key();
    let chunk = old
        .path()
        .join("moves")
        .read_dir()
        .unwrap()
        .next()
        .unwrap()
        .unwrap()
        .path();
    let documents = ["settings.json", "bests.json", "notebook.json"];
    for file in documents
        .map(|name| old.path().join(name))
        .into_iter()
        .chain([chunk])
    {
        fs::write(file, "{\"ver").unwrap();
    }
    let backup = in_folder(old.path(), &["backup"], b"");
    for ran in [
        in_folder(new.path(), &["restore", "-"], backup.out.as_bytes()),
        backup,
    ] {
        let is_named = |name: &&str| ran.errors.contains(name);
        assert!(
            !ran.succeeded && documents.iter().chain([&&*game]).all(is_named),
            "{}",
            ran.errors
        );
    }
}

#[test]
fn a_strangers_folder_is_no_backup_and_nothing_in_it_is_moved_without_a_word() {
    let [ours, theirs] = [(); 2].map(|()| tempfile::tempdir().unwrap());
    for name in ["lock", "settings.json"] {
        fs::write(theirs.path().join(name), "{\"pid\": 7}").unwrap();
    }
    let ran = in_folder(theirs.path(), &["backup"], b"");
    assert!(ran.out.is_empty() && ran.errors.contains("nothing to back up"));
    save(ours.path(), &long_game(20));
    let backup = in_folder(ours.path(), &["backup"], b"").out;
    let ran = in_folder(theirs.path(), &["restore", "-"], backup.as_bytes());
    assert!(ran.errors.contains("set aside") && ran.errors.contains("settings.json"));
    assert_eq!(
        fs::read_to_string(theirs.path().join("lock")).unwrap(),
        "{\"pid\": 7}"
    );
}

#[test]
fn the_next_run_removes_the_temporary_files_of_one_that_was_killed() {
    let folder = tempfile::tempdir().unwrap();
    save(folder.path(), &long_game(20));
    let files = [
        "games/.00000000000000aa.json.x7Kq2B",
        ".bests.json.Zz09aa",
        ".notes.json",
    ]
    .map(|name| folder.path().join(name));
    files.iter().for_each(|file| fs::write(file, "{").unwrap());
    library(folder.path());
    assert_eq!(files.map(|file| file.exists()), [false, false, true]);
}
