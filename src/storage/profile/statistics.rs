//! Which of a player's games count, and their totals. Each game counts once, as assisted or as unassisted.

use std::collections::BTreeMap;

use super::bests::Bests;
use crate::{
    record::GameKind,
    rules::{Rules, Setup},
    storage::{
        games::{ListedGame, Peak, Summary},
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
    /// The game was won or lost before it had any help.
    is_settled_unassisted: bool,
    pub is_won: bool,
    pub score: u64,
    pub is_unassisted: bool,
    pub tile: u64,
    pub updated: Millis,
    /// The game was won, or played to its end.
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
            is_won: game.is_won()
                && game
                    .target
                    .map_or(peak.tile >= game.goal, |target| peak.score > target.score),
            score: peak.score,
            tile: peak.tile,
            updated: game.updated,
            is_finished: is_settled_unassisted || peak.tile >= game.goal || game.board.is_over(),
        }
    }
}

/// The player's own games, each once: of all its versions and retries, the one with the best outcome.
pub fn counted(games: &[ListedGame]) -> Vec<&ListedGame> {
    let mut own = Vec::from_iter(
        games
            .iter()
            .filter(|game| game.summary.kind() == GameKind::Own),
    );
    own.sort_by_key(|game| game.summary.started);
    let (mut by_origin, mut first_with_tiles) = (BTreeMap::new(), BTreeMap::new());
    for listed in own {
        let game = &listed.summary;
        let Setup { rules, seed, .. } = game.setup;
        let first = *first_with_tiles
            .entry((rules, seed))
            .or_insert(game.origin());
        // A game that began with help has gone on from the middle of an earlier one.
        let origin = if game.unassisted_peak == Peak::default() {
            first
        } else {
            game.origin()
        };
        let best: &mut &ListedGame = by_origin.entry((rules, origin)).or_insert(listed);
        if Outcome::of(game) > Outcome::of(&best.summary) {
            *best = listed;
        }
    }
    by_origin.into_values().collect()
}

impl Statistics {
    pub fn of(games: &[ListedGame], bests: &Bests, rules: Rules, assisted: bool) -> Self {
        let mut games: Vec<Outcome> = (counted(games).into_iter())
            .filter(|game| game.summary.setup.rules == rules)
            .map(|game| Outcome::of(&game.summary))
            .filter(|game| game.is_unassisted != assisted)
            .collect();
        games.sort_by_key(|game| game.updated);

        // The bests leave out a game that has not scored yet.
        let mut best = bests.peak(rules, assisted);
        best.tile = games.iter().map(|game| game.tile).fold(best.tile, u64::max);
        Self { best, games }
    }

    /// The rank of a score, for a game that is among these or that counts only in another version.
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
