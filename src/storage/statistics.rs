//! The totals of a player's games. Each game counts once, as assisted or as unassisted.

use std::collections::BTreeMap;

use super::{
    bests::Bests,
    clock::Millis,
    saved_game::{Peak, Summary},
};
use crate::rules::Rules;

#[derive(Debug, PartialEq)]
pub struct Statistics {
    pub best: Peak,
    /// Oldest first.
    pub games: Vec<Outcome>,
}

/// How one game counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Outcome {
    pub is_unassisted: bool,
    pub is_won: bool,
    pub score: u64,
    pub tile: u64,
    pub updated: Millis,
}

impl Outcome {
    /// Help that came after the win or the end takes nothing away from what was reached before.
    fn of(game: &Summary) -> Self {
        let is_unassisted =
            !game.is_assisted() || game.ended_unassisted || game.unassisted_peak.is_won();
        let peak = if is_unassisted {
            game.unassisted_peak
        } else {
            game.peak
        };
        Self {
            is_unassisted,
            is_won: peak.is_won(),
            score: peak.score,
            tile: peak.tile,
            updated: game.updated,
        }
    }
}

impl Statistics {
    /// Typed boards are left out. Of several versions of one game, the best counts.
    pub fn of<'a>(
        games: impl Iterator<Item = &'a Summary>,
        bests: &Bests,
        rules: Rules,
        assisted: bool,
    ) -> Self {
        let mut by_origin = BTreeMap::new();
        for game in games.filter(|game| game.setup.rules == rules && game.setup.board.is_none()) {
            let outcome = Outcome::of(game);
            let best = by_origin.entry(game.origin()).or_insert(outcome);
            *best = outcome.max(*best);
        }
        let mut games: Vec<Outcome> = (by_origin.into_values())
            .filter(|game| game.is_unassisted != assisted)
            .collect();
        games.sort_by_key(|game| game.updated);

        // The bests leave out a game that has not scored yet.
        let mut best = bests.peak(rules, assisted);
        best.tile = games.iter().map(|game| game.tile).fold(best.tile, u64::max);
        Self { best, games }
    }

    pub fn wins(&self) -> usize {
        self.games.iter().filter(|game| game.is_won).count()
    }
}
