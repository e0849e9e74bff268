//! What the benchmarks share.

#![allow(dead_code, reason = "each benchmark uses a part of it")]

use std::{
    path::Path,
    sync::atomic::{AtomicU64, Ordering},
    time::Duration,
};

use twenty48::internals::*;

/// No training or tuning used the seeds from here on.
pub const FIRST_SEED: u64 = 6_000_000;

/// Does the work for each of the first `count` seeds, on every core, and gives the results in order.
pub fn for_seeds<T: Send>(count: u64, work: impl Fn(&mut Engine, u64) -> T + Sync) -> Vec<T> {
    let (next, cores) = (
        AtomicU64::new(0),
        std::thread::available_parallelism().map_or(1, usize::from),
    );
    let worker = || {
        let mut engine = Engine::default();
        let numbers = std::iter::repeat_with(|| next.fetch_add(1, Ordering::Relaxed));
        let result = |number| (number, work(&mut engine, FIRST_SEED + number));
        Vec::from_iter(numbers.take_while(|&number| number < count).map(result))
    };
    let mut results = std::thread::scope(|scope| {
        let threads = Vec::from_iter((0..cores).map(|_| scope.spawn(worker)));
        Vec::from_iter(
            threads
                .into_iter()
                .flat_map(|thread| thread.join().unwrap()),
        )
    });
    results.sort_by_key(|&(number, _)| number);
    results.into_iter().map(|(_, result)| result).collect()
}

pub fn library(folder: &Path) -> Library {
    open_library(FileStore::new(Some(folder.into())))
}

pub fn save(library: &mut Library, game: &Game) {
    let now = library.clock().now();
    library.apply(Change::new_game(
        &SavedGame::new(game.clone().into(), now),
        now,
    ));
    library.save();
}

pub fn spread(mut times: Vec<Duration>) -> String {
    times.sort();
    let at = |percent: usize| times[times.len() * percent / 100].as_secs_f64() * 1000.0;
    format!("median {:.3} ms, 99th percentile {:.3} ms", at(50), at(99))
}

/// The mean of some values, with its standard error.
pub fn mean(values: &[f64]) -> String {
    let count = values.len() as f64;
    let mean = values.iter().sum::<f64>() / count;
    let squares: f64 = values.iter().map(|value| (value - mean).powi(2)).sum();
    format!(
        "{mean:.2} ± {:.2} of {count}",
        (squares / (count - 1.0) / count).sqrt()
    )
}

/// Linux only.
pub fn resident_megabytes() -> f64 {
    let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
    let line = status.lines().find(|line| line.starts_with("VmRSS"));
    let kilobytes = line.and_then(|line| line.split_whitespace().nth(1)?.parse().ok());
    kilobytes.unwrap_or(f64::NAN) / 1024.0
}
