//! The screen that says how a player is doing: the habit that loses their games, and for one size and set of
//! rules at a time, their records and their trends.

mod habit;
mod records;
#[cfg(test)]
mod tests;
mod trends;

use std::collections::BTreeSet;

use crate::{
    game::{
        features::{
            menu::MENU,
            saved_games::{GameList, ListsGames, splits},
            saving::KnownBests,
            study::{CoachSystems, Notes, ShowsNotes},
        },
        prelude::*,
    },
    record::GameKind,
    storage::{Habits, Statistics},
};

pub fn plugin(app: &mut App) {
    let review = habit::review_recent_losses
        .run_if(|screens: Res<Screens>| screens.is_top::<ProgressScreen>())
        .after(CoachSystems::UseEvaluation)
        .before(CoachSystems::Idle);
    app.add_screen::<ProgressScreen, _>(page)
        .add_systems(PreUpdate, review);
    MENU.fill(app, 60, |world| {
        let rules = world.resource::<CurrentGame>().game().setup().rules;
        let screen = ProgressScreen {
            rules,
            assisted: false,
        };
        let open = link(words::PROGRESS, screen).with_icon(Icon::Bars);
        Some(ListItem::new(open, words::MENU_PROGRESS))
    });
    #[cfg(test)]
    tests::join_tour(app);
}

#[derive(Component, Clone, Debug, PartialEq)]
#[require(ListsGames, ShowsNotes)]
struct ProgressScreen {
    rules: Rules,
    assisted: bool,
}

fn page(
    screen: Single<&ProgressScreen>,
    (list, bests): (Res<GameList>, Res<KnownBests>),
    (notes, clock): (Res<Notes>, Res<WallClock>),
) -> Page {
    let ProgressScreen { rules, assisted } = **screen;
    let totals = Statistics::of(&list, &bests, rules, assisted);
    let caption = words::statistics_kind(games::rule_set(rules));
    let kinds = [(false, words::UNASSISTED), (true, words::ASSISTED)];
    let kind = choice(caption, kinds, assisted, |assisted| {
        Revise(ProgressScreen { rules, assisted })
    });
    let best_times = (!assisted).then(|| splits(words::BEST_TIMES, bests.splits(rules)));
    let habit = habit::habit(&Habits::of(&list, &notes.notebook), notes.is_stuck);
    sheet(words::PROGRESS, habit)
        .and(choice_of_rules(&screen, &list, &bests))
        .and([kind])
        .and(records::records(&totals))
        .and(best_times.into_iter().flatten())
        .and([
            Block::NextColumn,
            Block::Plot(records::plot(&totals.games, &clock)),
        ])
        .and(trends::trends(&totals.games))
}

/// The choice between the sets of rules that the player has played, if there are several.
fn choice_of_rules(screen: &ProgressScreen, list: &GameList, bests: &KnownBests) -> Option<Block> {
    let ProgressScreen { rules, assisted } = *screen;
    let own = list
        .iter()
        .filter(|game| game.summary.kind() == GameKind::Own);
    let played = own.map(|game| game.summary.setup.rules);
    let played = BTreeSet::from_iter(played.chain(bests.rule_sets()).chain([rules]));
    let options = played.iter().map(|&rules| (rules, games::rule_set(rules)));
    let show = |rules| Revise(ProgressScreen { rules, assisted });
    (played.len() > 1).then(|| choice(words::STATISTICS_RULES, options, rules, show))
}
