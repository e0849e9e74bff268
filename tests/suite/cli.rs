//! The subcommands of the real binary.

use crate::support::*;

#[test]
fn moves_prints_each_board_with_its_four_results() {
    let open = "2 2 0/0 0 0/0 0 0\topen\t4 0 0/0 0 0/0 0 0\t4\t0 0 4/0 0 0/0 0 0\t4\t-\t0\t0 0 0/0 0 0/2 2 0\t0\n";
    let over = "2 4 2/4 2 4/2 4 2\tover\t-\t0\t-\t0\t-\t0\t-\t0\n";
    assert_eq!(run(&["moves", "2 2 .;. . .;. . ."], b"").out, open);
    let ran = run(
        &["moves"],
        b"2 2 0/0 0 0/0 0 0\r\n\r\n\xff\n2 4 2/4 2 4/2 4 2",
    );
    assert_eq!(ran.out, format!("{open}{over}"));
    assert!(!ran.succeeded && ran.errors.starts_with("error: line 3: "));
}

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
fn bad_input_gets_one_line_with_the_place_and_the_cause() {
    for (arguments, expected) in [
        (
            &["moves", "2 2 2/2 3 2/2 2 2"][..],
            "row 2, column 2 of the board: “3” is not a tile",
        ),
        (
            &["moves", "2 2 x/2 2 2/2 2 2"],
            "row 1, column 3 of the board: “x” is not a number",
        ),
        (&["moves", "-2 2 2/2 2 2/2 2 2"], "row 1, column 1"),
        (
            &["moves", "2147483648 0 0/0 0 0/0 0 0"],
            "above the largest tile",
        ),
        (
            &["moves", "2 2 2/2 2/2 2 2"],
            "row 2 of the board has 2 cells",
        ),
        (&["moves", "2 2/2 2"], "3 to 8 rows"),
        (&["--size", "9"], "size: “9”"),
        (&["--seed", "-1"], "seed: “-1”"),
        (&["--seed", "18446744073709551616"], "seed:"),
        (&["--fours", "15"], "not 10 or 20"),
        (&["--opening-tiles", "0"], "not 1 or 2"),
        (
            &["--size", "4", "--board", "2 0 0/0 0 0/0 0 0"],
            "size is 4, but the board has 3",
        ),
        (&["--board", "0 0 0/0 0 0/0 0 0"], "no tile"),
        (&["replay", "--moves", "LRX"], "move 3: “X”"),
    ] {
        let ran = run(arguments, b"");
        assert!(!ran.succeeded && ran.out.is_empty(), "{arguments:?}");
        assert!(ran.errors.contains(expected), "{}", ran.errors);
        assert_eq!(ran.errors.lines().count(), 1, "{}", ran.errors);
    }
}

#[cfg(all(feature = "window", target_os = "linux"))]
#[test]
fn no_display_gets_advice_and_no_panic() {
    let ran = run(&[], b"");
    assert!(!ran.succeeded);
    assert!(
        ran.errors.starts_with("error: no display"),
        "{}",
        ran.errors
    );
}
