//! `replay` and `export`.

use crate::support::*;

const FIXTURES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/v1");

/// The tiles that a seed gives are a stored format.
#[test]
fn recorded_games_end_as_they_did() {
    let games = include_str!("../fixtures/v1/seeded-games.tsv");
    for line in games.lines().skip(1) {
        let fields: Vec<&str> = line.split('\t').collect();
        let mut arguments = vec!["replay", "--moves", fields[1]];
        arguments.extend(fields[0].split(' '));
        let end = run_json(&arguments);
        assert_eq!(end["board"], fields[2], "{}", fields[0]);
        assert_eq!(end["score"].to_string(), fields[3]);
    }
    assert!(games.lines().count() > 10);
}

#[test]
fn replay_passes_over_blocked_moves_and_reports_the_end() {
    let start = "1024 1024 8 16/8 16 32 64/16 32 64 128/32 64 128 256";
    let end = run_json(&["replay", "--board", start, "--moves", "u, d l r"]);
    assert_eq!((&end["moves"], &end["score"]), (&1.into(), &2048.into()));
    assert_eq!(
        (&end["status"], &end["won"]),
        (&"over".into(), &true.into())
    );
}

#[test]
fn a_game_is_won_at_the_goal_of_its_size() {
    let won = |board: &str| run_json(&["replay", "--board", board, "--moves", "L"])["won"].clone();
    assert_eq!(
        [won("770000000"), won(&format!("aa{}", "0".repeat(23)))],
        [true, false]
    );
}

#[test]
fn replay_takes_a_file_a_code_a_link_or_standard_input() {
    let (folder, record) = (
        tempfile::tempdir().unwrap(),
        Record::from(random_game(seeded(5, u64::MAX), 300)),
    );
    let (file, code) = (folder.path().join("game.json"), record.to_code());
    std::fs::write(&file, record.to_json()).unwrap();
    let board = record.game.board().to_string();
    for argument in [
        file.to_str().unwrap(),
        &code,
        &format!("https://example.org/#{code}"),
        &format!("{code} can you beat it? See example.org"),
        "-",
    ] {
        let ran = run(&["replay", argument], code.as_bytes());
        assert!(ran.out.contains(&board), "{}", ran.errors);
    }
}

#[test]
fn a_missing_file_is_called_that_whatever_its_name() {
    for name in [
        "absent.json",
        "2048v2-best.json",
        "2048v1-my-best-game-of-the-year.txt",
        "game#1",
        "2048v2-best",
    ] {
        let errors = run(&["replay", name], b"").errors;
        assert!(
            errors.starts_with(&format!("error: cannot read {name}: ")),
            "{errors}"
        );
    }
    let cut_off = &code_of(&long_game(100))[..40];
    assert!(run(&["replay", cut_off], b"").errors.contains("cut off"));
}

#[test]
fn a_bad_record_is_refused_in_plain_words() {
    let json = Record::new(typed("2 0 0/0 0 0/0 0 0")).to_json();
    for (text, cause) in [
        (
            json.replace("\"moves\": \"", "\"moves\": \"L"),
            "move 1 of the record (L) is illegal",
        ),
        (
            json.replace("\"version\": 3", "\"version\": 4"),
            "needs a newer twenty48",
        ),
        (json.replace("\"size\": 3", "\"size\": 99"), "size: “99”"),
        (json.replace("\"seed\"", "\"sead\""), "no valid “seed”"),
        (json[..json.len() / 2].into(), "cut off"),
        (" ".repeat((64 << 20) + 1), "64 MB"),
    ] {
        let ran = run(&["replay", "-"], text.as_bytes());
        assert!(
            !ran.succeeded && ran.errors.contains(cause),
            "{}",
            ran.errors
        );
    }
}

/// `ulimit -d` allows the heap 100 MB.
#[cfg(target_os = "linux")]
#[test]
fn a_huge_field_is_refused_in_little_memory() {
    let (folder, json) = (
        tempfile::tempdir().unwrap(),
        Record::new(seeded(4, 1)).to_json(),
    );
    let file = folder.path().join("huge.json");
    for (field, cause) in [
        (format!("[{}0]", "0,".repeat(8_000_000)), "seed: “[…]”"),
        (
            format!("1, \"board\": \"{}\"", "2/".repeat(8_000_000)),
            "far too long",
        ),
    ] {
        std::fs::write(&file, json.replace("\"1\"", &field)).unwrap();
        let script = "ulimit -d 100000 && exec \"$0\" replay \"$1\"";
        let mut shell = std::process::Command::new("sh");
        let output = shell
            .args(["-c", script])
            .arg(program().get_program())
            .arg(&file)
            .output()
            .unwrap();
        assert!(
            String::from_utf8_lossy(&output.stderr).contains(cause),
            "{output:?}"
        );
    }
}

#[test]
fn records_of_version_1_still_open() {
    for line in include_str!("../fixtures/v1/records.tsv").lines().skip(1) {
        let fields: Vec<&str> = line.split('\t').collect();
        let end = run_json(&["replay", &format!("{FIXTURES}/{}", fields[0])]);
        assert_eq!(
            (&end["board"], end["score"].to_string()),
            (&fields[1].into(), fields[2].into())
        );
    }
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
    save(folder.path(), &game);
    assert_eq!(export(&[]).out, Record::from(game.clone()).to_json());
    assert_eq!(export(&["--code"]).out.trim(), code_of(&game));
}

#[test]
fn an_escape_character_in_a_path_never_reaches_the_terminal() {
    let path = "absent\u{1b}[2J";
    for arguments in [
        &["export", "--data-dir", path][..],
        &["backup", "--data-dir", path],
        &["restore", path],
        &["replay", path],
    ] {
        let errors = run(arguments, b"").errors;
        assert!(
            errors.contains("absent [2J") && !errors.contains('\u{1b}'),
            "{errors:?}"
        );
    }
}

#[test]
fn a_mistyped_command_is_not_taken_for_a_file_and_a_wrong_language_is_named() {
    for (arguments, expected) in [
        (&["slefplay"][..], "exist: 'replay', 'selfplay'"),
        (&["--seed", "1", "hint"], "'hint' cannot be used with"),
        (&["--lang", "xx"], "“xx” is not one of en, de"),
    ] {
        let ran = run(arguments, b"");
        assert!(
            !ran.succeeded && ran.errors.contains(expected),
            "{}",
            ran.errors
        );
    }
}
