//! `selfplay --player`

use std::{
    io::{BufRead, BufReader, Read},
    path::Path,
    process::{Command, Stdio},
};

use crate::support::*;

const ITSELF: &str = env!("CARGO_BIN_EXE_twenty48");

fn play(player: &str, more: &[&str]) -> Ran {
    let usual = [
        "selfplay", "--seed", "4", "--games", "3", "--each", "--player", player,
    ];
    run(&[&usual[..], more].concat(), b"")
}

/// Saves a Python player of the manual, and gives its command.
fn player_of_manual(place: usize, folder: &Path) -> String {
    let mut examples = include_str!("../../docs/bots.md")
        .split("```python\n")
        .skip(1);
    let source = examples.nth(place).unwrap().split("```").next().unwrap();
    assert!(source.lines().count() <= 10);
    let script = folder.join("my player.py");
    std::fs::write(&script, source).unwrap();
    format!("python3 '{}'", script.display())
}

#[test]
fn the_python_player_of_the_manual_plays_and_its_games_are_reviewed_as_assisted() {
    let folder = tempfile::tempdir().unwrap();
    let (player, record) = (
        player_of_manual(0, folder.path()),
        folder.path().join("6.json"),
    );
    for size in ["4", "3x4"] {
        let ran = play(
            &player,
            &["--size", size, "--records", folder.path().to_str().unwrap()],
        );
        assert!(
            ran.succeeded && ran.out.contains("games       3 from seed 4, 0 unfinished"),
            "{}",
            ran.errors
        );
    }
    assert!(
        std::fs::read_to_string(&record)
            .unwrap()
            .contains("\"coach\": true")
    );
    assert!(
        run(&["review", record.to_str().unwrap()], b"")
            .out
            .starts_with("Lost at move")
    );
}

#[test]
fn the_hint_as_a_player_gets_the_games_of_the_coach() {
    let games = |out: &str| Vec::from_iter(out.lines().take(3).map(String::from));
    // On a board with no numbers, the hint is the engine's move.
    let options = ["--size", "5", "--max-moves", "60", "--threads", "1"];
    let coach = run(
        &[
            &["selfplay", "--seed", "4", "--games", "3", "--each"],
            &options[..],
        ]
        .concat(),
        b"",
    );
    let program = play(&format!("'{ITSELF}' hint"), &options);
    assert!(
        program.succeeded && coach.out.starts_with("4\t"),
        "{}",
        program.errors
    );
    assert_eq!(games(&program.out), games(&coach.out));
}

#[test]
fn a_player_that_fails_is_named_with_its_seed_and_board_and_the_finished_games_are_kept() {
    let board = "2 0 0/0 0 0/0 0 0";
    for (then, error) in [
        ("exit 3", "ended without an answer (exit status: 3)"),
        (
            "sleep 600 & exit 3",
            "ended without an answer (exit status: 3)",
        ),
        ("kill -SEGV $$", "ended without an answer (signal: 11"),
        // The run's end is read from standard error, which any process that is left would hold open.
        (
            "sleep 600 | cat",
            "gave no answer in 1 s. Each board is one line",
        ),
        ("exec sleep 600", "gave no answer in 1 s"),
        ("printf down; exec sleep 600", "gave no answer in 1 s"),
        ("echo thinking", "answered “thinking”"),
        ("exec cat /dev/zero", "answered “"),
        ("echo u", "answered “u”, and up is blocked"),
    ] {
        let folder = tempfile::tempdir().unwrap();
        let player = format!(r#"sh -c 'read board; printf " R\r\n"; read board; {then}'"#);
        let records = folder.path().to_str().unwrap();
        let ran = play(
            &player,
            &[
                "--board",
                board,
                "--max-moves",
                "1",
                "--timeout",
                "1",
                "--records",
                records,
            ],
        );
        let expected = format!("error: seed 5, board {board}: the player {error}");
        assert!(
            !ran.succeeded && ran.errors.contains(&expected),
            "{}",
            ran.errors
        );
        assert!(ran.out.contains("games       1 from") && folder.path().join("4.json").exists());
    }
}

#[test]
fn a_player_that_cannot_be_started_is_an_error() {
    for player in ["", "'open", "/no/such/player"] {
        let ran = play(player, &[]);
        assert!(
            !ran.succeeded && ran.out.is_empty() && ran.errors.contains("cannot start the player")
        );
    }
}

#[test]
fn with_json_a_player_hears_the_score_the_legal_moves_and_each_end() {
    let folder = tempfile::tempdir().unwrap();
    let (player, log) = (
        player_of_manual(1, folder.path()),
        folder.path().join("log"),
    );
    let logged = format!(r#"sh -c "tee '{}' | {player}""#, log.display());
    let ran = play(&logged, &["--protocol", "json", "--json", "--size", "3"]);
    let (games, heard) = (
        json_lines(&ran.out),
        json_lines(&std::fs::read_to_string(log).unwrap()),
    );
    assert_eq!(ran.errors.lines().count(), 3, "{}", ran.errors);
    let heard = Vec::from_iter(heard.split_inclusive(|line| line["end"] == true));
    assert_eq!(heard.len(), 3);
    for (game, lines) in games.iter().zip(heard) {
        let mut replayed = Game::new(seeded(3, game["seed"].as_str().unwrap().parse().unwrap()));
        for line in lines {
            let board = replayed.board();
            let legal = twenty48::rules::Direction::ALL
                .into_iter()
                .filter(|&way| board.slide(way).is_some());
            assert_eq!(
                line["legal"],
                serde_json::json!(Vec::from_iter(legal.clone()))
            );
            assert_eq!(line["rows"].to_string().parse(), Ok(board));
            assert!(line["board"] == board.to_string() && line["score"] == replayed.score());
            legal.take(1).for_each(|way| _ = replayed.play(way));
        }
        assert_eq!(game["score"], replayed.score());
    }
}

#[test]
fn a_player_that_does_not_end_well_after_the_last_game_is_named() {
    for (then, note) in [("sleep 600", "was stopped"), ("exit 4", "(exit status: 4)")] {
        let player = format!("sh -c 'while read board; do echo r; done; {then}'");
        let options = [
            "--board",
            "2 0 0/0 0 0/0 0 0",
            "--max-moves",
            "1",
            "--timeout",
            "1",
        ];
        let ran = play(&player, &options);
        assert!(ran.succeeded && ran.errors.contains(note), "{}", ran.errors);
    }
}

#[test]
fn ctrl_c_reports_the_finished_games_and_leaves_only_their_records() {
    let folder = tempfile::tempdir().unwrap();
    let options = [
        "selfplay",
        "--size",
        "2x4",
        "--games",
        "9999999",
        "--each",
        "--json",
        "--records",
    ];
    let mut child = (program().args(options).arg(folder.path()))
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    let (mut out, mut printed) = (BufReader::new(child.stdout.take().unwrap()), String::new());
    out.read_line(&mut printed).unwrap();
    Command::new("sh")
        .args(["-c", &format!("kill -INT {}", child.id())])
        .status()
        .unwrap();
    out.read_to_string(&mut printed).unwrap();
    assert_eq!(child.wait().unwrap().code(), Some(1));
    let lines = json_lines(&printed);
    let (report, games) = lines.split_last().unwrap();
    assert_eq!(report["games"], games.len());
    assert_eq!(
        std::fs::read_dir(folder.path()).unwrap().count(),
        games.len()
    );
}
