//! What a very long game and a very long history cost: opening, listing, backing up and restoring.

mod measure;

use std::{fs, time::Instant};

use measure::*;
use twenty48::internals::*;

fn main() {
    open_long_game();
    for games in [0, 5000] {
        start_with_history(games);
    }
    for games in [20, 2000, 10_000] {
        back_up_and_restore(games);
    }
}

fn open_long_game() {
    let folder = tempfile::tempdir().unwrap();
    // Both are kept, so that their memory is not reused below.
    let (game, mut writer) = (long_game(1_000_000), library(folder.path()));
    save(&mut writer, &game);

    let (before, started) = (resident_megabytes(), Instant::now());
    let mut reader = library(folder.path());
    let opened = reader.resume_last().unwrap();
    let (time, added) = (started.elapsed(), resident_megabytes() - before);
    assert_eq!(opened.record.game, game);
    println!("1,000,000 moves on 8×8: opened in {time:.2?}, adding {added:.1} MB");
}

fn start_with_history(games: u64) {
    let folder = tempfile::tempdir().unwrap();
    let mut writer = library(folder.path());
    save(&mut writer, &random_game(seeded(4, 1), 1000));
    let saved = folder.path().join(writer.id_in_play().unwrap().key());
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

fn back_up_and_restore(games: u64) {
    let [source, target] = [(); 2].map(|()| tempfile::tempdir().unwrap());
    let (mut writer, mut moves) = (library(source.path()), 0);
    for seed in 0..games {
        // Random play on 5×5 lasts about as long as a person's game on 4×4.
        let game = random_game(seeded(5, seed), 1000);
        moves += game.moves().len();
        save(&mut writer, &game);
    }
    let started = Instant::now();
    let json = writer.backup().to_json().unwrap();
    let megabytes = json.len() as f64 / 1e6;
    println!(
        "{games} games of {moves} moves: a backup of {megabytes:.1} MB in {:.0?}",
        started.elapsed()
    );
    // For timing the page, the window and the command line on the same games.
    let file = format!("{}/backup-{games}.json", env!("CARGO_TARGET_TMPDIR"));
    fs::write(&file, &json).unwrap();
    println!("kept as {file}");
    for round in ["into an empty folder", "again"] {
        let (started, mut library) = (Instant::now(), library(target.path()));
        let restore = Restore::begin(Backup::read(json.as_bytes()).unwrap(), &mut library);
        let added = restore.finish(&mut library).added;
        println!(
            "restored {round}: {added} games added in {:.1?}",
            started.elapsed()
        );
    }
}
