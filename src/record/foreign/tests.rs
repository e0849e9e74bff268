//! Our own games, written as the other programs would write them.

use std::io::Write;

use serde_json::{Value, json};

use crate::{
    record::{Record, RecordError::*},
    rules::{Direction, Game, Rules, Setup, samples::*, spawn::NewTile},
};

fn sample(size: u8) -> Game {
    let rules = Rules {
        size,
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
    let size = game.board().size();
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
    format!("{size}x{size}-1_{}", String::from_iter(records))
}

fn as_andstatus(game: &Game, version: u8, is_nested: bool) -> String {
    let (size, [ply, kind]) = (
        game.board().size(),
        if version == 1 {
            ["moveEnum", "moveName"]
        } else {
            ["ply", "move"]
        },
    );
    let objects = plies(game)
        .into_iter()
        .flat_map(|(way, NewTile { cell, exponent })| {
            let first =
                json!({ "piece": exponent, "square": { "x": cell % size, "y": cell / size } });
            let slide =
                way.map(|way| json!({ ply: way, "moves": [{ kind: "one", "first": first }] }));
            slide
                .into_iter()
                .chain([json!({ "moves": [{ kind: "place", "first": first }] })])
        });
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
            for text in [record.to_code(), record.to_json()] {
                assert_eq!(Record::read(text.as_bytes()).as_ref(), Ok(&record));
            }
        }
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
            verse.replacen("4x4", "3x4", 1),
            UnsupportedSize {
                rows: 3,
                columns: 4,
            },
        ),
        (verse.clone() + "0", JsonCutOff),
        (verse.clone() + "€00", StrayCharacter),
        ("4x4-1_000000".into(), IllegalTile { number: 0 }),
        ("4x4-1_".into(), JsonCutOff),
        (andstatus[..last_object].into(), EndsElsewhere),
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
