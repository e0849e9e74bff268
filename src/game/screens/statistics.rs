//! Records and totals for one size and rule set.

use bevy::prelude::*;

use super::{
    parts::{choice, sheet},
    rule_choices::rule_choices,
};
use crate::{
    game::{
        autosave::KnownBests,
        history::GameList,
        navigation::{Navigate, Screen},
        services::WallClock,
        ui::{Block, Captioned, Page, Plot},
    },
    rules::Rules,
    storage::{Outcome, Statistics},
    text::{Phrase, words},
};

const MOST_BARS: usize = 50;

pub fn page(
    In((rules, assisted)): In<(Rules, bool)>,
    list: Res<GameList>,
    bests: Res<KnownBests>,
    clock: Res<WallClock>,
) -> Page {
    let totals = Statistics::of(
        list.iter().map(|game| &game.summary),
        &bests,
        rules,
        assisted,
    );
    let caption = words::StatisticsKind {
        board: words::BoardSize { size: rules.size },
    };
    let kinds = [(false, words::UNASSISTED), (true, words::ASSISTED)];
    let blocks = [
        choice(caption, kinds, assisted, |assisted| {
            Navigate::Change(Screen::Statistics { rules, assisted })
        }),
        Block::Figures(vec![
            Captioned::new(words::BEST_SCORE, totals.best.score),
            Captioned::new(words::HIGHEST_TILE, totals.best.tile),
        ]),
        Block::Figures(vec![
            Captioned::new(words::GAMES, totals.games.len()),
            Captioned::new(words::WINS, totals.wins()),
        ]),
        Block::Plot(plot(&totals.games, &clock)),
    ];
    let other_rules = rule_choices(rules, |rules| Screen::Statistics { rules, assisted });
    sheet(words::STATISTICS, blocks.into_iter().chain(other_rules))
}

/// With many games, a bar is the mean of several.
fn plot(games: &[Outcome], clock: &WallClock) -> Plot {
    let mean = |games: &[Outcome]| {
        games.iter().map(|game| game.score as f32).sum::<f32>() / games.len() as f32
    };
    let means: Vec<f32> = games
        .chunks(games.len().div_ceil(MOST_BARS).max(1))
        .map(mean)
        .collect();
    let highest = means.iter().copied().fold(0.0, f32::max);
    let date = |game: &Outcome| Phrase::verbatim(clock.local(game.updated).date());
    Plot {
        description: match games {
            [] => words::NO_GAMES_YET,
            _ => words::ScoresPlot {
                highest: highest as u64,
            }
            .into(),
        },
        heights: means.iter().map(|mean| mean / highest.max(1.0)).collect(),
        ends: games
            .first()
            .into_iter()
            .chain(games.last())
            .map(date)
            .collect(),
    }
}
