//! The screen with the player's records and totals, for one size and set of rules at a time.

#[cfg(test)]
mod tests;

use std::collections::BTreeSet;

use crate::{
    game::{
        features::{
            menu::MENU_ALL_GAMES,
            saved_games::{GameList, ListsGames, splits},
            saving::KnownBests,
        },
        prelude::*,
    },
    record::GameKind,
    storage::{Outcome, Statistics},
};

const MOST_BARS: usize = 50;

pub fn plugin(app: &mut App) {
    app.add_screen::<StatisticsScreen, _>(page);
    MENU_ALL_GAMES.fill(app, 30, |world| {
        let rules = world.resource::<CurrentGame>().game().setup().rules;
        Some(link(
            words::STATISTICS,
            StatisticsScreen {
                rules,
                assisted: false,
            },
        ))
    });
    #[cfg(test)]
    tests::join_tour(app);
}

#[derive(Component, Clone, Debug, PartialEq)]
#[require(ListsGames)]
struct StatisticsScreen {
    rules: Rules,
    assisted: bool,
}

fn page(
    screen: Single<&StatisticsScreen>,
    list: Res<GameList>,
    bests: Res<KnownBests>,
    clock: Res<WallClock>,
) -> Page {
    let StatisticsScreen { rules, assisted } = **screen;
    let totals = Statistics::of(&list, &bests, rules, assisted);
    let caption = words::statistics_kind(games::rule_set(rules));
    let kinds = [(false, words::UNASSISTED), (true, words::ASSISTED)];
    let mut blocks = vec![
        choice(caption, kinds, assisted, |assisted| {
            Revise(StatisticsScreen { rules, assisted })
        }),
        Block::Numbers(vec![
            Captioned::new(words::BEST_SCORE, totals.best.score),
            Captioned::new(words::HIGHEST_TILE, totals.best.tile),
        ]),
        Block::Numbers(vec![
            Captioned::new(words::GAMES, totals.games.len()),
            Captioned::new(words::WINS, totals.wins()),
        ]),
        Block::NextColumn,
        Block::Plot(plot(&totals.games, &clock)),
    ];
    if !assisted {
        blocks.extend(splits(words::BEST_TIMES, bests.splits(rules)));
    }
    let own = list
        .iter()
        .filter(|game| game.summary.kind() == GameKind::Own);
    let played = own.map(|game| game.summary.setup.rules);
    let played = BTreeSet::from_iter(played.chain(bests.rule_sets()).chain([rules]));
    if played.len() > 1 {
        let options = played
            .into_iter()
            .map(|rules| (rules, games::rule_set(rules)));
        let show = |rules| Revise(StatisticsScreen { rules, assisted });
        blocks.insert(0, choice(words::STATISTICS_RULES, options, rules, show));
    }
    sheet(words::STATISTICS, blocks)
}

/// The plot of the scores. With many games, a bar is the mean of several.
fn plot(games: &[Outcome], clock: &WallClock) -> Plot {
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
            .chain(games.last())
            .map(date)
            .collect(),
    }
}
