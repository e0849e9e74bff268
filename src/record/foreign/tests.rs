//! Our own games, written as the other programs would write them.

use std::io::Write;

use base64::{Engine, prelude::BASE64_STANDARD as BASE64};
use serde_json::{Value, json};

use crate::{
    record::{ImportedText, Record, RecordError::*, Remark, Unplayed},
    rules::{Direction, Game, Rules, Setup, Size, samples::*, spawn::NewTile},
};

fn sample(size: impl Into<Size>) -> Game {
    let rules = Rules {
        size: size.into(),
        opening_tiles: 2,
        fours: 10,
    };
    random_game(Setup::seeded(rules, 5), 300)
}

/// Each tile, with the move that came before it.
fn plies(game: &Game) -> Vec<(Option<Direction>, NewTile)> {
    let mut position = game.position_after(0);
    let opening = Vec::from_iter(
        position
            .board
            .tiles()
            .map(|(cell, exponent)| (None, NewTile { cell, exponent })),
    );
    let played = game
        .moves()
        .iter()
        .map(|&way| (Some(way), position.play(way).unwrap().new_tile));
    opening.into_iter().chain(played).collect()
}

fn as_verse(game: &Game) -> String {
    let digits = Vec::from_iter(
        ('0'..='9')
            .chain('a'..='z')
            .chain('A'..='Z')
            .chain('À'..='ÿ')
            .chain(['¤', '¾']),
    );
    let (rows, size) = (game.board().rows(), game.board().columns());
    let records = plies(game)
        .into_iter()
        .zip(0..)
        .flat_map(|((way, tile), time)| {
            let way = way.map_or(0, |way| [2, 3, 0, 1][way as usize]);
            let bits = way
                | usize::from(tile.exponent - 1) << 2
                | (tile.cell % size) << 4
                | (tile.cell / size) << 7
                | (time * 37 % 2048) << 10;
            [bits >> 14, bits >> 7 & 127, bits & 127].map(|digit| digits[digit])
        });
    format!("{rows}x{size}-1_{}", String::from_iter(records))
}

fn as_old_verse(game: &Game) -> String {
    let digits = Vec::from_iter((' '..='~').chain("ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜø£Ø×ƒá".chars()));
    let size = game.board().rows();
    let digit = |(way, tile): (Option<Direction>, NewTile)| {
        let way = way.map_or(0, |way| [3, 1, 0, 2][way as usize]);
        digits[way << 5
            | usize::from(tile.exponent - 1) << 4
            | (tile.cell % size) << 2
            | (tile.cell / size)]
    };
    let header = if size == 4 { "replay_" } else { "replay_3x3" };
    header
        .chars()
        .chain(plies(game).into_iter().map(digit))
        .collect()
}

/// With `extra` after the first move.
fn as_next(game: &Game, extra: &[u8]) -> String {
    let board = game.board();
    let (sides, is_wide) = (
        (board.rows() << 4 | board.columns()) as u8,
        board.cells().len() > 16,
    );
    let mut bytes = [
        b"RPL1",
        &[sides, 1 | u8::from(is_wide) << 3, 2, 0x81, 1][..],
    ]
    .concat();
    for (index, (way, tile)) in plies(game).into_iter().enumerate() {
        let (cell, is_four) = (tile.cell as u8, tile.exponent - 1);
        bytes.extend(match (way.map(|way| [3, 1, 0, 2][way as usize]), is_wide) {
            (None, false) => vec![cell | is_four << 4],
            (None, true) => vec![cell << 1 | is_four],
            (Some(way), false) => vec![way | cell << 2 | is_four << 6, 0xc8, 1],
            (Some(way), true) => vec![0x85, way, cell, is_four, 9],
        });
        bytes.extend(extra.iter().filter(|_| index == 2));
    }
    bytes.push(0x84);
    bytes.extend(crc32fast::hash(&bytes).to_le_bytes());
    format!("REPLAY_v1RPL_B64_{}", BASE64.encode(bytes))
}

fn as_andstatus(game: &Game, version: u8, is_nested: bool) -> String {
    as_andstatus_without(game, version, is_nested, &[])
}

/// Some of its objects are left out, counted from the first tile.
fn as_andstatus_without(game: &Game, version: u8, is_nested: bool, dropped: &[usize]) -> String {
    let (size, mut position) = (game.board().rows(), game.position_after(0));
    let [ply, kind] = if version == 1 {
        ["moveEnum", "moveName"]
    } else {
        ["ply", "move"]
    };
    let piece = |cell: usize, exponent: u8| json!({ "piece": exponent, "square": { "x": cell % size, "y": cell / size } });
    let objects = plies(game).into_iter().flat_map(|(way, tile)| {
        let slide = way.map(|way| {
            let turn = position.play(way).unwrap();
            let moved = turn
                .journeys()
                .filter(|tile| tile.merged || tile.from != tile.to);
            let moves =
                moved.map(|tile| json!({ kind: "one", "first": piece(tile.from, tile.exponent), "destination": piece(tile.to, 0)["square"] }));
            json!({ ply: way, "moves": moves.collect::<Value>() })
        });
        let placed =
            json!({ "moves": [{ kind: "place", "first": piece(tile.cell, tile.exponent) }] });
        slide.into_iter().chain([placed])
    });
    let objects = (objects.enumerate())
        .filter_map(|(place, object)| (!dropped.contains(&place)).then_some(object));
    let mut head = json!({
        "type": format!("org.andstatus.game2048:GameRecord:{version}"),
        "finalBoard": { "pieces": game.board().cells(), "score": game.score() / 2 },
    });
    if is_nested {
        head["playersMoves"] = objects.collect::<Value>();
        return head.to_string();
    }
    [head]
        .into_iter()
        .chain(objects)
        .map(|object| object.to_string())
        .collect()
}

/// UTF-8, with a byte order mark and a line end, Latin-1, UTF-16 and gzip.
fn encodings(text: &str) -> [Vec<u8>; 5] {
    let mut zipped = flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::fast());
    zipped.write_all(text.as_bytes()).unwrap();
    [
        text.into(),
        format!("\u{feff}{text}\r\n").into(),
        text.chars().map(|letter| letter as u8).collect(),
        format!("\u{feff}{text}")
            .encode_utf16()
            .flat_map(u16::to_le_bytes)
            .collect(),
        zipped.finish().unwrap(),
    ]
}

#[test]
fn whole_games_open_in_every_encoding_and_pass_on_as_our_own_records() {
    for game in [3, 4, 8].map(sample) {
        let texts = [
            as_verse(&game),
            as_next(&game, &[]),
            as_andstatus(&game, 2, false),
            as_andstatus(&game, 1, false),
            as_andstatus(&game, 1, true),
        ];
        for bytes in texts.iter().flat_map(|text| encodings(text)) {
            let record = Record::read(&bytes).unwrap();
            assert_eq!(
                (
                    record.game.board(),
                    record.game.score(),
                    record.game.moves()
                ),
                (game.board(), game.score(), game.moves())
            );
            assert!(record.marks.import);
            let record = Record {
                times: Default::default(),
                ..record
            };
            for text in [record.to_code(), record.to_json()] {
                assert_eq!(Record::read(text.as_bytes()).as_ref(), Ok(&record));
            }
        }
    }
}

fn assert_opens_as(text: &str, game: &Game) {
    let read = Record::read(text.as_bytes())
        .map(|record| (record.game.board(), record.game.moves().len()));
    assert_eq!(read, Ok((game.board(), game.moves().len())), "{text}");
}

#[test]
fn replays_open_among_words_in_fences_and_wrapped() {
    let unfinished = random_game(*sample(4).setup(), 60);
    for game in [sample(3), sample(4), unfinished] {
        for replay in [as_verse(&game), as_next(&game, &[]), as_old_verse(&game)] {
            let lines = Vec::from_iter(replay.chars())
                .chunks(50)
                .map(String::from_iter)
                .collect::<Vec<_>>();
            assert_opens_as(&format!("My best:\n```\n{replay}\n```\nvoilà"), &game);
            assert_opens_as(&format!("2024-12 {replay}\r\nthanks\r\n"), &game);
            assert_opens_as(&format!("{}\nSent from my phone", lines.join("\n")), &game);
            if !replay.starts_with("replay_") || game.board().is_over() {
                assert_opens_as(&format!("Look: `{replay}`, très bien"), &game);
                assert_opens_as(&format!("{replay} can you beat it?"), &game);
            }
        }
    }
}

#[test]
fn a_wrapped_replay_that_has_lost_a_line_is_not_taken_for_a_shorter_game() {
    let digits = Vec::from_iter(as_verse(&sample(8)).chars());
    let mut lines = Vec::from_iter(digits.chunks(60).map(String::from_iter));
    lines.remove(3);
    assert!(Record::read(lines.join("\n").as_bytes()).is_err());
}

#[test]
fn moves_that_were_undone_in_2048next_are_dropped() {
    let undone = [0x3c, 1, 0x3d, 1, 0x3e, 1, 0x80, 1, 0x81, 2, 1];
    assert_opens_as(&as_next(&sample(4), &undone), &sample(4));
}

#[test]
fn the_tiles_that_undos_drop_from_andstatus_are_worked_out_or_else_the_moves_after_the_gap_open() {
    let game = sample(4);
    for first in (3..150).step_by(2) {
        let dropped = [first, first + 2, first + 10];
        assert_opens_as(&as_andstatus_without(&game, 2, false, &dropped), &game);
    }
    let remark_on = |dropped: &[usize]| {
        let text = as_andstatus_without(&game, 2, false, dropped);
        let read = Unplayed::read(&ImportedText::new(text.as_bytes()).unwrap()).unwrap();
        (read.remark, read.play_all().unwrap().game)
    };
    assert_eq!(remark_on(&[]).0, Some(Remark::HalfScore));
    // These are the twentieth move and its tile.
    let (remark, end) = remark_on(&[40, 41]);
    assert_eq!(remark, Some(Remark::OnlyLastMoves(game.moves().len() - 20)));
    assert_eq!(
        (end.moves(), end.board()),
        (&game.moves()[20..], game.board())
    );
}

#[test]
fn the_older_header_of_2048verse_opens_in_each_of_its_forms() {
    for game in [sample(3), sample(4), random_game(*sample(4).setup(), 60)] {
        for header in ["replay", "replay:", "My replay: replay_"] {
            assert_opens_as(&as_old_verse(&game).replacen("replay_", header, 1), &game);
        }
    }
}

#[test]
fn a_replay_of_2048next_opens_as_bytes_too_and_with_the_odds_of_its_mode() {
    for (mode, fours) in [
        ("standard_4x4_pow2_no_undo", 10),
        ("spawn80_4x4_pow2_undo", 20),
    ] {
        let text = in_mode(mode);
        let record = Record::read(text.as_bytes()).unwrap();
        assert_eq!(
            (record.game.board(), record.game.setup().rules.fours),
            (sample(4).board(), fours)
        );
        let bytes = BASE64.decode(text.split_once("B64_").unwrap().1).unwrap();
        assert_eq!(Record::read(&bytes), Ok(record));
    }
}

fn in_mode(name: &str) -> String {
    as_next(
        &sample(4),
        &[&[0x83, 1, name.len() as u8], name.as_bytes()].concat(),
    )
}

#[test]
fn an_analysis_is_named_as_one() {
    let listed = [0u32, 0, 4]
        .map(|score| [&0x110u64.to_le_bytes()[..], &score.to_le_bytes(), &[1]].concat());
    let graded = [&[7; 46][..], &987_654_321u32.to_le_bytes()].concat();
    for bytes in [listed.concat(), graded, b"REPLAY_v9RPL_B64_AAAA".into()] {
        assert_eq!(Record::read(&bytes), Err(Analysis));
    }
}

#[test]
fn such_a_game_can_go_another_way_and_past_its_end() {
    let mut game = Record::read(as_verse(&sample(8)).as_bytes()).unwrap().game;
    let mut random = random(9);
    game.seek(100);
    while game.moves().len() < 500 {
        game.play(any_direction(&mut random));
    }
    assert_eq!(
        Record::read(Record::from(game.clone()).to_code().as_bytes())
            .unwrap()
            .game,
        game
    );
}

#[test]
fn the_original_games_state_is_read_column_first() {
    let tile = |value: u32| json!({ "position": { "x": 0, "y": 0 }, "value": value });
    let cells = json!([
        [tile(2), tile(4), null],
        [null, null, null],
        [tile(512), null, null]
    ]);
    let state =
        json!({ "grid": { "size": 3, "cells": cells }, "score": 9, "over": false }).to_string();
    for text in [json!(state).to_string(), state] {
        assert_eq!(
            Record::read(text.as_bytes()).unwrap().game.board(),
            board("2 0 512/4 0 0/0 0 0")
        );
    }
}

#[test]
fn a_refusal_has_its_cause() {
    let (verse, andstatus) = (as_verse(&sample(4)), as_andstatus(&sample(4), 2, false));
    let last_object = andstatus.rfind("}{").unwrap() + 1;
    for (text, error) in [
        (
            verse.replacen("4x4", "2x3", 1),
            UnsupportedSize {
                rows: 2,
                columns: 3,
            },
        ),
        (verse.clone() + "0", JsonCutOff),
        (as_next(&sample(4), &[])[..99].into(), CodeAltered),
        (as_next(&sample(4), &[0x85, 5, 0, 0, 0]), OtherRules),
        (as_next(&sample(4), b"\x83\x02\x09fibonacci"), OtherRules),
        (as_next(&sample(4), &[0x82; 11]), EndsElsewhere),
        (in_mode("spawn50_3x3_pow2_no_undo"), OtherRules),
        (in_mode("dirlock5_4x4_pow2_no_undo"), OtherRules),
        ("see replay_1.txt".into(), NotARecord),
        ("a replay: très étonnant, déjà vu €".into(), NotARecord),
        (verse.clone() + "€00", StrayCharacter),
        ("4x4-1_000000".into(), IllegalTile { number: 0 }),
        ("4x4-1_".into(), JsonCutOff),
        (andstatus[..last_object + 9].into(), JsonCutOff),
        (
            andstatus.replace("GameRecord:2", "GameRecord:3"),
            NewerVersion,
        ),
        (
            r#"{"grid":{"cells":[[null,null],[null,null]]}}"#.into(),
            UnsupportedSize {
                rows: 2,
                columns: 2,
            },
        ),
    ] {
        assert_eq!(Record::read(text.as_bytes()), Err(error));
    }
    assert_eq!(Record::read(&encodings(&verse)[4][..50]), Err(BadGzip));
}

#[test]
fn replays_of_rectangles_open_with_the_times_of_their_moves() {
    for sides in ["2x4", "3x4", "4x3", "4x4"] {
        let game = sample(size(sides));
        let [verse, next] = [as_verse(&game), as_next(&game, &[])]
            .map(|text| Record::read(text.as_bytes()).unwrap());
        assert_eq!([verse.game.board(), next.game.board()], [game.board(); 2]);
        assert_eq!(next.times.of(game.moves()), vec![200; game.moves().len()]);
        // The third record is the first move. Its 74 is 9 steps of 12 ms in the range from 1024 ms.
        let times = verse.times.of(game.moves());
        assert_eq!(
            (&times[..2], times.len()),
            (&[1132, 1_212_910][..], game.moves().len())
        );
        assert_eq!(
            Record::read(verse.to_code_with_times().as_bytes()).as_ref(),
            Ok(&verse)
        );

        let mut other = game.moves().to_vec();
        other[5] = Direction::ALL[other[5] as usize ^ 1];
        assert_eq!(verse.times.of(&other), times[..5]);
    }
}
