//! The readers of all that players bring, under libFuzzer. `tests/fuzz/run` builds and runs it.
//!
//! Checksums are made to fit, since the fuzzer could not guess its way past them.

#![no_main]

use std::sync::LazyLock;

use base64::{
    Engine,
    prelude::{BASE64_STANDARD, BASE64_URL_SAFE_NO_PAD as BASE64},
};
use twenty48::{
    internals::{Backup, Left, Library, MemoryStore, Record, Restore, Store, open_library},
    rules::{Board, Direction},
};

static READER: LazyLock<fn(&[u8])> = LazyLock::new(|| match std::env::var("READER").as_deref() {
    Ok("boards") => board,
    Ok("codes") => code,
    Ok("records") => replay,
    Ok("saves") => save,
    Ok("backups") => backup,
    other => panic!("READER is {other:?}"),
});

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| READER(bytes));

fn board(bytes: &[u8]) {
    match String::from_utf8_lossy(bytes).parse::<Board>() {
        Ok(board) => {
            assert_eq!(board.to_string().parse(), Ok(board));
            assert_eq!(
                board.is_over(),
                board.values().all(|value| value > 0)
                    && Direction::ALL.iter().all(|&way| board.slide(way).is_none())
            );
        }
        Err(error) => assert_eq!(error.to_string().lines().count(), 1),
    }
}

/// As text, and as the content of a code.
fn code(bytes: &[u8]) {
    record(bytes);
    let content = [bytes, &crc32fast::hash(bytes).to_le_bytes()].concat();
    for version in 1..=3 {
        record(format!("2048v{version}-{}", BASE64.encode(&content)).as_bytes());
    }
}

/// As a file, and as the content of a replay of 2048next.
fn replay(bytes: &[u8]) {
    record(bytes);
    let content = [bytes, &crc32fast::hash(bytes).to_le_bytes()].concat();
    record(format!("REPLAY_v1RPL_B64_{}", BASE64_STANDARD.encode(content)).as_bytes());
}

fn record(bytes: &[u8]) {
    if let Ok(record) = Record::read(bytes) {
        assert_eq!(
            Record::read(record.to_code_with_times().as_bytes()).as_ref(),
            Ok(&record)
        );
        let record = Record {
            times: Default::default(),
            ..record
        };
        for text in [record.to_code(), record.to_json()] {
            assert_eq!(Record::read(text.as_bytes()).as_ref(), Ok(&record));
        }
    }
}

/// Lines that are by turns a key and its text.
fn store_of(bytes: &[u8]) -> MemoryStore {
    let (store, text) = (MemoryStore::default(), String::from_utf8_lossy(bytes));
    let mut lines = text.lines();
    while let (Some(key), Some(text)) = (lines.next(), lines.next()) {
        store.set(key, text).unwrap();
    }
    store
}

fn open_everything(library: &mut Library) {
    library.resume_last();
    library.notebook();
    for game in library.list() {
        library.load(game.id);
    }
    assert_eq!(library.put_away(), Left::Saved);
}

fn save(bytes: &[u8]) {
    open_everything(&mut open_library(store_of(bytes)));
}

/// As a file, and as the content of one.
fn backup(bytes: &[u8]) {
    let whole = Backup::of(&store_of(bytes)).to_json().unwrap();
    for file in [bytes, whole.as_bytes()] {
        let mut library = open_library(MemoryStore::default());
        let mut restore =
            || Some(Restore::begin(Backup::read(file).ok()?, &mut library).finish(&mut library));
        if let (Some(_), Some(again)) = (restore(), restore()) {
            assert_eq!(again.added, 0);
            open_everything(&mut library);
        }
    }
}
