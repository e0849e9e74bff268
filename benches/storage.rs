//! What opening a very long game costs, and starting with a very long history.

#![allow(dead_code, reason = "the tests use the rest of their helpers")]

mod measure;
#[path = "../tests/suite/support.rs"]
mod support;

use std::{fs, path::Path, time::Instant};

use measure::*;
use support::*;
use twenty48::internals::*;

fn main() {
    open_long_game();
    for games in [0, 5000] {
        start_with_history(games);
    }
}

fn library(folder: &Path) -> Library {
    Library::new(Box::new(FileStore::new(Some(folder.into()))))
}

fn open_long_game() {
    let folder = tempfile::tempdir().unwrap();
    // Both are kept, so that their memory is not reused below.
    let (game, mut writer) = (long_game(1_000_000), library(folder.path()));
    save(&mut writer, &game, None);

    let (before, started) = (resident_megabytes(), Instant::now());
    let mut reader = library(folder.path());
    let opened = reader.resume_last().unwrap();
    let (time, added) = (started.elapsed(), resident_megabytes() - before);
    assert_eq!(opened.record.game, game);
    println!("1,000,000 moves on 8×8: opened in {time:.0?}, adding {added:.1} MB");
}

fn start_with_history(games: u64) {
    let folder = tempfile::tempdir().unwrap();
    let mut writer = library(folder.path());
    save(&mut writer, &random_game(seeded(4, 1), 1000), None);
    let saved = folder.path().join(writer.current_id().unwrap().key());
    for id in 0..games {
        fs::copy(&saved, saved.with_file_name(format!("{id:016x}.json"))).unwrap();
    }
    let time = |task: &dyn Fn(&mut Library)| {
        let once = |_| {
            let started = Instant::now();
            task(&mut library(folder.path()));
            started.elapsed()
        };
        spread((0..20).map(once).collect())
    };
    let start = time(&|library| assert!(library.resume_last().is_some()));
    let list = time(&|library| assert_eq!(library.list().len() as u64, games + 1));
    println!("{games} other games: start-up {start}; listing them {list}");
}
