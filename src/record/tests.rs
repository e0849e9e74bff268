use base64::{Engine, prelude::BASE64_URL_SAFE_NO_PAD as BASE64};
use proptest::prelude::*;

use super::{Marks, Record, RecordError, RecordError::*};
use crate::rules::{
    Direction, direction::BadMoveLetter, notation::Excerpt, options::OptionError, samples::*,
    strategies::*,
};

const TAG: &str = "2048v1-";

fn any_record() -> impl Strategy<Value = Record> {
    (any_game(), any::<[bool; 3]>()).prop_map(|(game, [undo, coach, import])| Record {
        times: Default::default(),
        game,
        marks: Marks {
            undo,
            coach,
            import,
            seen: false,
        },
        target: None,
    })
}

fn sample() -> Record {
    random_game(seeded(5, u64::MAX), 300).into()
}

fn read(text: impl AsRef<[u8]>) -> Result<Record, RecordError> {
    Record::read(text.as_ref())
}

/// A code whose content was changed, with a checksum to match.
fn forged(record: &Record, change: impl FnOnce(&mut Vec<u8>)) -> String {
    let mut bytes = BASE64.decode(&record.to_code()[TAG.len()..]).unwrap();
    bytes.truncate(bytes.len() - 4);
    change(&mut bytes);
    bytes.extend(crc32fast::hash(&bytes).to_le_bytes());
    format!("{TAG}{}", BASE64.encode(bytes))
}

#[test]
fn a_code_takes_two_bits_a_move() {
    let length = |moves| Record::from(long_game(moves)).to_code().len();
    assert_eq!((length(3000) - length(0)) * 6, 3000 * 2);
}

#[test]
fn records_are_accepted_as_people_pass_them_on() {
    let (code, json) = (sample().to_code(), sample().to_json());
    let other_code = Record::new(seeded(4, 1)).to_code();
    let wrapped = |joint: &str| {
        let lines: Vec<_> = code
            .as_bytes()
            .chunks(5)
            .map(String::from_utf8_lossy)
            .collect();
        lines.join(joint)
    };
    let with_note = |note: &str| json.replacen('{', &format!("{{\"note\": \"{note}\","), 1);
    let value: serde_json::Value = serde_json::from_str(&json).unwrap();
    let texts = [
        format!("  \n{code}\t\r\n"),
        format!("\u{feff}{}", wrapped("\r\n")),
        wrapped("\n> "),
        format!("Beat this: <https://example.org/2048/#{code}>."),
        format!("\"{code}\""),
        format!("{code} can you beat it"),
        format!("https://example.org/#{code}\n\n-- \nSent from my phone"),
        format!("my 2048v2-best and 2048v1-worst :-{{ {code}"),
        format!("{{\"text\": \"{code}\"}}"),
        format!("\u{feff}{}", json.replace('\n', "\r\n")),
        value.to_string(),
        json.replace(' ', "\u{a0}").replace(':', ":\u{200b}"),
        json.split('"')
            .enumerate()
            .map(|(place, part)| format!("{part}{}", ["“", "”"][place % 2]))
            .collect(),
        format!("```json\n{json}```\n"),
        format!("Look {{here}}: {json} thanks {{again}}"),
        format!(":-{{ lost at \"twenty48\" again {code}"),
        format!("You wrote:\n> {}", json.replace('\n', "\n> > ")),
        with_note("my 2048v2 game"),
        with_note(&other_code),
        json.replace("\"size\": 5", "\"size\": \"5\""),
        json.replace("\"size\": 5", "\"size\": 5.0"),
        json.replace("\"version\": 3", "\"version\": \"1\""),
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
            read(&bytes),
            Ok(sample()),
            "{}",
            String::from_utf8_lossy(&bytes)
        );
    }
}

#[test]
fn every_cut_and_every_changed_character_of_a_code_is_named() {
    let code = sample().to_code();
    for at in TAG.len()..code.len() {
        assert_eq!(read(&code[..at]), Err(CodeCutOff));
        let other = if &code[at..=at] == "A" { "B" } else { "A" };
        let changed = format!("{}{other}{}", &code[..at], &code[at + 1..]);
        // A larger count of moves makes the code look short.
        assert!(matches!(read(changed), Err(CodeAltered | CodeCutOff)));
    }
}

#[test]
fn an_unknown_flag_means_a_newer_version_whether_or_not_it_adds_bytes() {
    for (flag, added) in [(1 << 6, 0), (1 << 7, 0), (1 << 6, 9)] {
        let code = forged(&sample(), |bytes| {
            bytes[1] |= flag;
            bytes.extend(vec![7; added]);
        });
        assert_eq!(read(code), Err(NewerVersion));
    }
}

#[test]
fn a_bad_record_is_refused_with_its_cause() {
    let json = Record::new(typed("2 0 0/0 0 0/0 0 0")).to_json();
    let with_moves =
        |moves: &str| json.replace("\"moves\": \"\"", &format!("\"moves\": \"{moves}\""));
    let with_seed = |seed: &str| json.replace("\"seed\": \"1\"", &format!("\"seed\": {seed}"));
    let bad_seed = |typed| Setup(OptionError::Seed(Excerpt::of(typed)));
    for (text, error) in [
        (
            with_moves("L"),
            IllegalMove {
                number: 1,
                direction: Direction::Left,
            },
        ),
        (
            with_moves("R?"),
            MoveLetter(BadMoveLetter {
                number: 2,
                letter: '?',
            }),
        ),
        (with_moves(&"L".repeat(10_000_001)), TooManyMoves),
        (" ".repeat((64 << 20) + 1), TooLarge),
        (json[..json.len() / 2].into(), JsonCutOff),
        (
            json.replace("\"version\": 3", "\"version\": 4"),
            NewerVersion,
        ),
        (
            json.replace("\"size\": 3", "\"size\": 99"),
            Setup(OptionError::Size(Excerpt::of("99"))),
        ),
        (
            json.replace("\"fours\"", "\"fives\""),
            MissingField("fours"),
        ),
        (
            json.replace("\"version\": 3,", "\"version\": 3"),
            JsonMalformed { line: 4, column: 3 },
        ),
        (with_seed("[1, 2]"), bad_seed("[…]")),
        (with_seed("1e19"), bad_seed("≈10000000000000000000")),
        (sample().to_code().replace("2048v1", "2048v4"), NewerVersion),
        (
            sample().to_code().replace("2048v1", "2048v12"),
            NewerVersion,
        ),
        (forged(&sample(), |bytes| bytes[0] = 9), CodeInvalid),
        ("2048v2-best.json".into(), NotARecord),
        ("{\"other\": 1}".into(), NotARecord),
        (String::new(), NotARecord),
    ] {
        assert_eq!(read(text), Err(error));
    }
}

proptest! {
    #![proptest_config(cases(1000))]

    #[test]
    fn a_record_comes_back_from_its_code_and_its_json_among_any_words(
        record in any_record(),
        before in "\\PC{0,20}",
        after in "\\PC{0,20}",
    ) {
        for text in [record.to_code(), record.to_json()] {
            prop_assert_eq!(read(format!("{before} {text} {after}")), Ok(record.clone()));
        }
    }

    #[test]
    fn a_damaged_code_is_never_another_game(record in any_record(), damage in any_damage()) {
        if let Ok(read) = read(damage.done_to(&record.to_code())) {
            prop_assert_eq!(read, record);
        }
    }

    #[test]
    fn damaged_json_is_refused_or_is_a_legal_game(record in any_record(), damage in any_damage()) {
        if let Ok(game) = read(damage.done_to(&record.to_json())) {
            prop_assert_eq!(read(game.to_code()), Ok(game));
        }
    }

    #[test]
    fn wrong_content_under_a_right_checksum_is_refused_or_is_a_legal_game(
        record in any_record(),
        changes in prop::collection::vec((0..40usize, any::<u8>()), 1..3),
    ) {
        let code = forged(&record, |bytes| {
            for (place, byte) in changes {
                let length = bytes.len();
                bytes[place % length] = byte;
            }
        });
        match read(code) {
            Ok(game) => prop_assert_eq!(read(game.to_json()), Ok(game)),
            Err(error) => prop_assert_ne!(error, NotARecord),
        }
    }
}
