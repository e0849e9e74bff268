//! The habit that is most worth mending.

use std::{cmp::Reverse, collections::BTreeMap};

use super::moment::Mistake;
use crate::coach::{
    advice::{drawback::Drawback, pattern::Pattern},
    parameters::review::ROOT_CAUSE_WEIGHT,
};

/// The lesson whose mistakes weigh most in a game. `cornered` has, for each board with a tile that is worth
/// a corner, whether it was in one: a player who seldom keeps a corner has that to learn before all else.
pub fn habit_of(mistakes: &[Mistake], cornered: &[bool]) -> Option<Pattern> {
    if 2 * cornered.iter().filter(|&&is_cornered| is_cornered).count() < cornered.len() {
        return Some(Pattern::CornerGivenUp);
    }
    // A habit is what happens often. The root of the error keeps a game's one fatal move from outweighing all.
    let weight = |mistake: &Mistake| {
        mistake.error.sqrt()
            * match mistake.drawback {
                // Most slips on an untidy board fail to line something up, whatever the player's habit.
                Drawback::MissesLineUp(_) => 0.0,
                Drawback::LeavesCorner(_)
                | Drawback::BreaksRow(_)
                | Drawback::RisksForcedSlide(..)
                | Drawback::StaysOutOfCorner(_) => ROOT_CAUSE_WEIGHT,
                _ => 1.0,
            }
    };
    let cost_of = |lesson: Pattern| {
        let own = mistakes
            .iter()
            .filter(|mistake| mistake.drawback.pattern() == lesson);
        (own.map(weight).sum::<f32>(), lesson)
    };
    let costs = Pattern::LESSONS
        .map(cost_of)
        .into_iter()
        .filter(|&(cost, _)| cost > 0.0);
    Some(costs.max_by(|a, b| a.0.total_cmp(&b.0))?.1)
}

/// Counts the patterns of several games.
pub fn commonest_first(patterns: impl IntoIterator<Item = Pattern>) -> Vec<(Pattern, usize)> {
    let mut counts = BTreeMap::new();
    patterns
        .into_iter()
        .for_each(|pattern| *counts.entry(pattern).or_default() += 1);
    let mut counts = Vec::from_iter(counts);
    counts.sort_by_key(|&(_, count)| Reverse(count));
    counts
}
