//! The totals of a player's games. Each game counts once, as assisted or as unassisted.

use std::collections::BTreeMap;

use super::bests::Bests;
use crate::{
    rules::Rules,
    storage::{
        games::{Peak, Summary},
        store::Millis,
    },
};

#[derive(Debug, PartialEq)]
pub struct Statistics {
    pub best: Peak,
    /// Oldest first.
    pub games: Vec<Outcome>,
}

/// How one game counts. Of several versions of a game the greatest counts, by these fields in order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Outcome {
    /// It was won or lost before it had any help.
    is_settled_unassisted: bool,
    pub is_won: bool,
    pub score: u64,
    pub is_unassisted: bool,
    pub tile: u64,
    pub updated: Millis,
    /// It was won, or played to its end.
    pub is_finished: bool,
}

/// Where a score stands among some games, counted from 1.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rank {
    pub place: usize,
    pub games: usize,
}

impl Outcome {
    /// Help that came after the win or the end takes nothing away from what was reached before.
    fn of(game: &Summary) -> Self {
        let is_settled_unassisted = game.ended_unassisted || game.unassisted_peak.tile >= game.goal;
        let is_unassisted = is_settled_unassisted || !game.is_assisted();
        let peak = if is_unassisted {
            game.unassisted_peak
        } else {
            game.peak
        };
        Self {
            is_settled_unassisted,
            is_unassisted,
            is_won: peak.tile >= game.goal,
            score: peak.score,
            tile: peak.tile,
            updated: game.updated,
            is_finished: is_settled_unassisted || peak.tile >= game.goal || game.board.is_over(),
        }
    }
}

impl Statistics {
    /// Typed boards, and tiles that had been seen, are left out.
    pub fn of<'a>(
        games: impl Iterator<Item = &'a Summary>,
        bests: &Bests,
        rules: Rules,
        assisted: bool,
    ) -> Self {
        let mut games: Vec<&Summary> = games
            .filter(|game| game.setup.rules == rules && game.marks.can_set_best(&game.setup))
            .collect();
        games.sort_by_key(|game| game.started);
        let (mut by_origin, mut first_with_seed) = (BTreeMap::new(), BTreeMap::new());
        for game in games {
            let first = *first_with_seed
                .entry(game.setup.seed)
                .or_insert(game.origin());
            // A game that began with help has gone on from the middle of an earlier one.
            let origin = if game.unassisted_peak == Peak::default() {
                first
            } else {
                game.origin()
            };
            let outcome = Outcome::of(game);
            let best = by_origin.entry(origin).or_insert(outcome);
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

    /// Of a game that is among them, or that counts only in another version.
    pub fn rank(&self, score: u64) -> Rank {
        let place = 1 + self.games.iter().filter(|game| game.score > score).count();
        Rank {
            place,
            games: self.games.len().max(place),
        }
    }

    pub fn wins(&self) -> usize {
        self.games.iter().filter(|game| game.is_won).count()
    }
}
