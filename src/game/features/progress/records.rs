//! A player's records and totals, and the plot of their scores.

use crate::{
    game::prelude::*,
    storage::{Outcome, Statistics},
};

const MOST_BARS: usize = 50;

pub fn records(totals: &Statistics) -> [Block; 2] {
    [
        Block::Numbers(vec![
            Captioned::new(words::BEST_SCORE, totals.best.score),
            Captioned::new(words::HIGHEST_TILE, totals.best.tile),
        ]),
        Block::Numbers(vec![
            Captioned::new(words::GAMES, totals.games.len()),
            Captioned::new(words::WINS, totals.wins()),
        ]),
    ]
}

/// The plot of the scores. With many games, a bar is the mean of several.
pub fn plot(games: &[Outcome], clock: &WallClock) -> Plot {
    let mean = |games: &[Outcome]| {
        games.iter().map(|game| game.score as f32).sum::<f32>() / games.len() as f32
    };
    let means: Vec<f32> = games
        .chunks(games.len().div_ceil(MOST_BARS).max(1))
        .map(mean)
        .collect();
    let highest = means.iter().copied().fold(0.0, f32::max);
    let date = |game: &Outcome| dates::date(clock.local(game.updated).date());
    Plot {
        description: match games {
            [] => words::NO_GAMES_YET,
            _ => words::scores_plot(highest as u64),
        },
        heights: means.iter().map(|mean| mean / highest.max(1.0)).collect(),
        ends: games
            .first()
            .into_iter()
            .chain(games.iter().skip(1).next_back())
            .map(date)
            .collect(),
    }
}
