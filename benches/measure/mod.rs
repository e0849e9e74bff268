//! What the benchmarks share.

#![allow(dead_code, reason = "each benchmark uses a part of it")]

use std::{path::Path, time::Duration};

use twenty48::internals::*;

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
