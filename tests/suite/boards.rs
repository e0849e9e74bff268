//! Boards and options on the command line.

use std::{io::Write, process::Stdio};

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
        (&["moves", "2 2/2 2"], "at least 8 cells"),
        (&["--size", "9"], "size: “9”"),
        (&["--seed", "-1"], "seed: “-1”"),
        (&["--seed", "18446744073709551616"], "seed:"),
        (&["--fours", "15"], "not 10 or 20"),
        (&["--opening-tiles", "0"], "not 1 or 2"),
        (
            &["--size", "4", "--board", "2 0 0/0 0 0/0 0 0"],
            "size is 4×4, but the board is 3×3",
        ),
        (&["--board", "0 0 0/0 0 0/0 0 0"], "no tile"),
        (&["replay", "--moves", "LRX"], "move 3: “X”"),
        (&["hint", "12013402450356"], "one digit for each cell"),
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

#[test]
fn a_list_of_boards_is_read_in_any_usual_form() {
    let (list, expected) = (
        "2 2 0/0 0 0/0 0 0\n2 4 0 0 0 0 0 0 8\n",
        run(&["moves"], b"2 2 0/0 0 0/0 0 0\n2 4 0/0 0 0/0 0 8").out,
    );
    let with_mark = format!("\u{feff}{}", list.replace('\n', "\r\n"));
    let utf16 = |bytes_of: fn(u16) -> [u8; 2]| {
        with_mark
            .encode_utf16()
            .flat_map(bytes_of)
            .collect::<Vec<u8>>()
    };
    for bytes in [
        list.replace('\n', "\r").into_bytes(),
        with_mark.clone().into_bytes(),
        utf16(u16::to_le_bytes),
        utf16(u16::to_be_bytes),
    ] {
        let ran = run(&["moves"], &bytes);
        assert_eq!(
            (ran.out.as_str(), ran.errors.as_str()),
            (expected.as_str(), "")
        );
    }
    assert_eq!(expected.lines().count(), 2);
}

/// Feeds the program for as long as it reads. Returns whether it gave up, and failed.
fn gives_up_on_endless(input: &[u8], errors: Stdio) -> bool {
    let mut child = (program().arg("moves").stdin(Stdio::piped()).stderr(errors))
        .spawn()
        .unwrap();
    drop(child.stderr.take());
    let (mut pipe, block) = (child.stdin.take().unwrap(), input.repeat(4096));
    let has_stopped_reading = (0..10_000).any(|_| pipe.write_all(&block).is_err());
    drop(pipe);
    !child.wait().unwrap().success() && has_stopped_reading
}

#[test]
fn endless_input_ends_when_it_has_no_lines_or_nobody_reads_the_errors() {
    assert!(gives_up_on_endless(b"\0", Stdio::null()));
    assert!(gives_up_on_endless(b"x\n", Stdio::piped()));
    assert!(
        run(&["moves"], &[b'2'; 100_000])
            .errors
            .contains("line 1: this is far too long")
    );
}

#[test]
fn grids_on_standard_input_are_read_and_a_guess_at_exponents_is_told_once() {
    let grids = "2 2 0\n0 0 0\n0 0 0\n\n```\n[[1 1 0]\n [0 0 0]\n [0 0 0]]\n```\n[1,1,0,0,0,0,0,0,0]\n+---+\n|2|2| |\n| | | |\n| | | |\n+---+";
    let ran = run(&["moves"], grids.as_bytes());
    assert_eq!(ran.out, run(&["moves", "110000000"], b"").out.repeat(4));
    assert!(
        ran.succeeded
            && ran
                .errors
                .starts_with("note: The numbers were read as exponents")
    );
    assert_eq!(ran.errors.lines().count(), 1);
}

#[test]
fn an_empty_board_is_not_open_and_a_count_of_zero_is_refused_in_plain_words() {
    assert!(run(&["moves", "000000000"], b"").out.contains("\tover\t"));
    for flag in ["--games", "--threads", "--max-moves"] {
        let errors = run(&["selfplay", flag, "0"], b"").errors;
        assert!(errors.contains("not a whole number from 1 to "), "{errors}");
    }
}

#[test]
fn a_log_gives_each_of_its_grids_and_a_saved_state_its_board() {
    let log = "Move #1, score=0\n2 0 0\n0 0 0\n0 0 0\nMove #2, score=0\n0 0 2\n0 0 0\n4 0 0\nYour move:\n\n";
    let state = r#"{"grid":{"size":3,"cells":[[{"value":8},null,null],[null,null,null],[null,null,null]]},"score":4}"#;
    let ran = run(&["moves"], format!("{log}{state}").as_bytes());
    let boards = Vec::from_iter(ran.out.lines().filter_map(|line| line.split('\t').next()));
    assert_eq!(
        boards,
        [
            "2 0 0/0 0 0/0 0 0",
            "0 0 2/0 0 0/4 0 0",
            "8 0 0/0 0 0/0 0 0"
        ]
    );
    assert_eq!(ran.errors, "");
}

#[test]
fn a_guess_is_told_with_the_board_that_was_read() {
    for command in [&["hint"][..], &["replay", "--moves", "", "--board"]] {
        let ran = run(&[command, &["ffff12300456ffff"]].concat(), b"");
        assert!(
            ran.succeeded
                && ran
                    .errors
                    .contains("walls. The board is read as 2 4 8 0/0 16 32 64."),
            "{}",
            ran.errors
        );
    }
}
