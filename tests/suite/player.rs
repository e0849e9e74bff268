//! `selfplay --player`

use crate::support::*;

const ITSELF: &str = env!("CARGO_BIN_EXE_twenty48");

fn play(player: &str, more: &[&str]) -> Ran {
    let usual = [
        "selfplay", "--seed", "4", "--games", "3", "--each", "--player", player,
    ];
    run(&[&usual[..], more].concat(), b"")
}

#[test]
fn the_python_player_of_the_manual_plays_and_its_games_are_reviewed_as_assisted() {
    let page = include_str!("../../docs/bots.md");
    let source = page
        .split("```python\n")
        .nth(1)
        .unwrap()
        .split("```")
        .next()
        .unwrap();
    assert!(source.lines().count() <= 10);
    let folder = tempfile::tempdir().unwrap();
    let (script, record) = (
        folder.path().join("my player.py"),
        folder.path().join("6.json"),
    );
    std::fs::write(&script, source).unwrap();
    let player = format!("python3 '{}'", script.display());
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
        ("exit 3", "ended without an answer"),
        ("exec sleep 600", "gave no answer in 1 s"),
        ("printf down; exec sleep 600", "gave no answer in 1 s"),
        ("echo thinking", "answered “thinking”"),
        ("exec cat /dev/zero", "answered “"),
        ("echo left", "chose left, which is blocked"),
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
