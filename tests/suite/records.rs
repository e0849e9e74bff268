//! Codes, links and JSON files.

use rand::RngExt;
use twenty48::internals::{Marks, Record, Rules, Setup, daily};

use crate::support::*;

const FIXTURES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/v1");

fn any_record(random: &mut Random) -> Record {
    let mut setup = match random.random_bool(0.3) {
        true => typed("1073741824 0 0/0 2 0/0 0 1073741824"),
        false => seeded(random.random_range(3..=8), 0),
    };
    let rules = Rules {
        opening_tiles: random.random_range(1..=2),
        fours: random.random_range(1..=2) * 10,
        ..setup.rules
    };
    setup = Setup {
        rules,
        seed: random.random(),
        ..setup
    };
    let [undo, coach, import] = random.random();
    Record {
        marks: Marks {
            undo,
            coach,
            import,
        },
        ..record_of(&random_game(setup, random.random_range(0..200)))
    }
}

fn sample() -> Record {
    record_of(&random_game(seeded(5, u64::MAX), 300))
}

fn refusal(text: impl AsRef<[u8]>) -> String {
    Record::read(text.as_ref()).unwrap_err().to_string()
}

#[test]
fn any_record_comes_back_from_its_code_and_its_json() {
    let mut random = random(1);
    for _ in 0..300 {
        let record = any_record(&mut random);
        for text in [record.to_code(), record.to_json()] {
            assert_eq!(
                Record::read(text.as_bytes()).as_ref(),
                Ok(&record),
                "{text}"
            );
        }
    }
}

#[test]
fn a_code_takes_two_bits_a_move() {
    let length = |moves| record_of(&long_game(moves)).to_code().len();
    assert_eq!((length(3000) - length(0)) * 6, 3000 * 2);
}

#[test]
fn records_are_accepted_as_people_pass_them_on() {
    let (code, json) = (sample().to_code(), sample().to_json());
    let wrapped = |joint: &str| {
        let lines: Vec<_> = code
            .as_bytes()
            .chunks(5)
            .map(String::from_utf8_lossy)
            .collect();
        lines.join(joint)
    };
    let value: serde_json::Value = serde_json::from_str(&json).unwrap();
    let texts = [
        format!("  \n{code}\t\r\n"),
        format!("\u{feff}{}", wrapped("\r\n")),
        wrapped("\n> "),
        format!("Beat this: <https://example.org/2048/#{code}>."),
        format!("\"{code}\""),
        format!("\u{feff}{}", json.replace('\n', "\r\n")),
        value.to_string(),
        format!("```json\n{json}```\n"),
        json.replace("\"18446744073709551615\"", "18446744073709551615"),
        json.replace(
            &format!("\"score\": {}", sample().game.score()),
            "\"score\": 999999",
        ),
    ];
    let utf16 = format!("\u{feff}{json}")
        .encode_utf16()
        .flat_map(u16::to_le_bytes)
        .collect();
    for bytes in texts.map(String::into_bytes).into_iter().chain([utf16]) {
        assert_eq!(
            Record::read(&bytes),
            Ok(sample()),
            "{}",
            String::from_utf8_lossy(&bytes)
        );
    }
}

#[test]
fn every_cut_and_every_changed_character_of_a_code_is_named() {
    let code = sample().to_code();
    for at in "2048v1-".len()..code.len() {
        assert!(refusal(&code[..at]).contains("cut off"));
        let other = if &code[at..=at] == "A" { "B" } else { "A" };
        assert!(refusal(format!("{}{other}{}", &code[..at], &code[at + 1..])).contains("altered"));
    }
    assert!(refusal(code + "A").contains("altered"));
}

#[test]
fn a_bad_record_is_refused_with_its_cause() {
    let json = Record::new(typed("2 0 0/0 0 0/0 0 0")).to_json();
    let with_moves =
        |moves: &str| json.replace("\"moves\": \"\"", &format!("\"moves\": \"{moves}\""));
    for (text, cause) in [
        (with_moves("L"), "move 1 of the record (L) is illegal"),
        (with_moves("R?"), "move 2: “?”"),
        (with_moves(&"L".repeat(10_000_001)), "10 million moves"),
        (" ".repeat((16 << 20) + 1), "16 MB"),
        (json[..json.len() / 2].into(), "cut off"),
        (
            json.replace("\"version\": 1", "\"version\": 2"),
            "needs a newer",
        ),
        (json.replace("\"size\": 3", "\"size\": 99"), "size: “99”"),
        (
            sample().to_code().replace("2048v1", "2048v2"),
            "needs a newer",
        ),
        ("{\"other\": 1}".into(), "not a twenty48 record"),
        (String::new(), "not a twenty48 record"),
    ] {
        assert!(refusal(&text).contains(cause), "{}", refusal(&text));
    }
}

#[test]
fn mutated_records_never_panic_and_a_mutated_code_is_never_another_game() {
    let mut random = random(2);
    for _ in 0..3000 {
        let record = any_record(&mut random);
        if let Ok(read) = Record::read(mutated(&record.to_code(), &mut random).as_bytes()) {
            assert_eq!(read, record);
        }
        if let Err(error) = Record::read(mutated(&record.to_json(), &mut random).as_bytes()) {
            assert_eq!(error.to_string().lines().count(), 1);
        }
    }
}

#[test]
fn replay_takes_a_file_a_code_a_link_or_standard_input() {
    let (folder, record) = (tempfile::tempdir().unwrap(), sample());
    let (file, code) = (folder.path().join("game.json"), record.to_code());
    std::fs::write(&file, record.to_json()).unwrap();
    let board = record.game.board().to_string();
    for argument in [
        file.to_str().unwrap(),
        &code,
        &format!("https://example.org/#{code}"),
        "-",
    ] {
        let ran = run(&["replay", argument], code.as_bytes());
        assert!(ran.out.contains(&board), "{}", ran.errors);
    }
    assert!(
        run(&["replay", "absent.json"], b"")
            .errors
            .contains("cannot read absent.json")
    );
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
fn the_daily_game_follows_the_date_and_a_streak_survives_until_the_day_ends() {
    let day = |number: u32| format!("2027-03-{number:02}").parse().unwrap();
    assert_eq!(*daily::game(day(9)).game.setup(), seeded(4, 20270309));
    let finished = [1, 3, 4, 5].map(day).into();
    assert_eq!(
        [4, 5, 6, 7].map(|today| daily::streak(&finished, day(today))),
        [2, 3, 3, 0]
    );
}
