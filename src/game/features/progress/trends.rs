//! How often a player's finished games make each tile, and how that is changing.

use crate::{game::prelude::*, storage::Outcome};

const LATELY: usize = 20;
/// Rates are shown for this many tiles, up to the one that has not been made yet.
const TILES_SHOWN: u32 = 5;

pub fn trends(games: &[Outcome]) -> Vec<Block> {
    let finished = Vec::from_iter(games.iter().filter(|game| game.is_finished).copied());
    match finished.iter().map(|game| game.tile).max() {
        Some(highest) => rates(&finished, highest).chain(trend(&finished)).collect(),
        None => Vec::new(),
    }
}

fn share_reaching(games: &[Outcome], tile: u64) -> f32 {
    games.iter().filter(|game| game.tile >= tile).count() as f32 / games.len() as f32
}

fn rates(games: &[Outcome], highest: u64) -> impl Iterator<Item = Block> {
    let tiles = (0..TILES_SHOWN)
        .rev()
        .map(move |below| highest.saturating_mul(2) >> below);
    let rate = move |tile: u64| {
        let share = share_reaching(games, tile);
        let (caption, value) = (Phrase::verbatim(tile), advice::chance(share));
        let caption = words::Captioned { caption, value }.into();
        Block::Progress { caption, share }
    };
    let heading = Block::Heading(words::progress_rates(games.len()));
    [heading]
        .into_iter()
        .chain(tiles.filter(|&tile| tile >= 4).map(rate))
}

/// The latest games beside as many before, by the mean score and the rate of a typical top tile.
fn trend(games: &[Outcome]) -> Vec<Block> {
    let count = LATELY.min(games.len() / 2);
    if count < 2 {
        return vec![Block::Note(words::PROGRESS_TOO_FEW)];
    }
    let compared = &games[games.len() - 2 * count..];
    let mut tiles: Vec<u64> = compared.iter().map(|game| game.tile).collect();
    tiles.sort_unstable();
    let tile = tiles[tiles.len() * 3 / 4];
    let (before, lately) = compared.split_at(count);
    let side_by_side = |figure: &dyn Fn(&[Outcome]) -> Phrase| {
        Block::Numbers(vec![
            Captioned::new(words::progress_lately(count), figure(lately)),
            Captioned::new(words::progress_before(count), figure(before)),
        ])
    };
    let mean = |games: &[Outcome]| {
        (games.iter().map(|game| game.score as f64).sum::<f64>() / count as f64).round() as u64
    };
    vec![
        Block::Heading(words::PROGRESS_MEAN),
        side_by_side(&|games| mean(games).into()),
        Block::Heading(words::progress_made(Phrase::verbatim(tile))),
        side_by_side(&|games| advice::chance(share_reaching(games, tile))),
    ]
}
