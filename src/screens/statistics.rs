//! Records and totals for one size and rule set.

use super::{Facts, Screen, choice, menu::rule_choices, sheet};
use crate::{
    action::Action,
    platform::local_time,
    rules::Rules,
    storage::Summary,
    widgets::{Block, Page, Plot},
    words,
};

const MOST_BARS: usize = 50;

pub fn page(facts: &Facts, rules: Rules, assisted: bool) -> Page {
    let all = facts.history.games.iter().rev().map(|(_, game)| game);
    let games: Vec<&Summary> = all
        .filter(|game| game.setup.rules == rules && game.is_assisted() == assisted)
        .collect();
    let wins = games.iter().filter(|game| game.peak.is_won()).count();
    let best = facts.bests.peak(rules, assisted);
    // The bests know nothing of a game until it has scored.
    let highest_tile = games
        .iter()
        .map(|game| game.peak.tile)
        .fold(best.tile, u64::max);
    let figure = |caption: &str, value: u64| (caption.to_owned(), words::number(value));

    let kinds = [(false, words::UNASSISTED), (true, words::ASSISTED)];
    let show = |assisted: bool| Action::Show(Screen::Statistics { rules, assisted });
    let mut blocks = vec![
        choice(
            &words::statistics_kind(words::board_size(rules.size)),
            kinds,
            assisted,
            show,
        ),
        Block::Figures(vec![
            figure(words::BEST_SCORE, best.score),
            figure(words::HIGHEST_TILE, highest_tile),
        ]),
        Block::Figures(vec![
            figure(words::GAMES, games.len() as u64),
            figure(words::WINS, wins as u64),
        ]),
        Block::Plot(plot(&games)),
    ];
    blocks.extend(rule_choices(rules, |rules| Screen::Statistics {
        rules,
        assisted,
    }));
    sheet(words::STATISTICS, blocks)
}

/// Oldest first. With many games, a bar is the mean of several.
fn plot(games: &[&Summary]) -> Plot {
    let mean = |games: &[&Summary]| {
        games.iter().map(|game| game.score as f32).sum::<f32>() / games.len() as f32
    };
    let means: Vec<f32> = games
        .chunks(games.len().div_ceil(MOST_BARS).max(1))
        .map(mean)
        .collect();
    let highest = means.iter().copied().fold(0.0, f32::max);
    let date = |game: Option<&&Summary>| {
        game.map(|game| local_time(game.updated).date().to_string())
            .unwrap_or_default()
    };
    Plot {
        description: match games.is_empty() {
            true => words::NO_GAMES_YET.into(),
            false => words::scores_plot(words::number(highest as u64)),
        },
        bars: means
            .iter()
            .map(|mean| (mean / highest.max(1.0), false))
            .collect(),
        ends: [date(games.first()), date(games.last())],
    }
}
