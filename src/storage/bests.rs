//! Best scores and finished daily games. They only ever grow, so copies merge in any order.

use std::collections::BTreeSet;

use chrono::NaiveDate;
use serde::{Deserialize, Serialize};

use super::{Summary, document::AsText, saved_game::Peak};
use crate::rules::Rules;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Bests {
    peaks: Vec<Entry>,
    dailies: BTreeSet<AsText<NaiveDate>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
struct Entry {
    rules: Rules,
    assisted: bool,
    peak: Peak,
}

impl Bests {
    pub fn peak(&self, rules: Rules, assisted: bool) -> Peak {
        let entry = self
            .peaks
            .iter()
            .find(|e| (e.rules, e.assisted) == (rules, assisted));
        entry.map(|entry| entry.peak).unwrap_or_default()
    }

    /// The dates whose daily game was won, or played to its end.
    pub fn dailies(&self) -> BTreeSet<NaiveDate> {
        self.dailies.iter().map(|date| date.0).collect()
    }

    pub fn note(&mut self, game: &Summary) {
        self.raise(game.setup.rules, false, game.unassisted_peak);
        if game.is_assisted() {
            self.raise(game.setup.rules, true, game.peak);
        }
        (self.dailies).extend(
            game.daily
                .filter(|_| game.peak.is_won() || game.board.is_over()),
        );
    }

    pub fn merge(&mut self, other: &Self) {
        for entry in &other.peaks {
            self.raise(entry.rules, entry.assisted, entry.peak);
        }
        self.dailies.extend(&other.dailies);
    }

    fn raise(&mut self, rules: Rules, assisted: bool, peak: Peak) {
        match (self.peaks.iter_mut()).find(|e| (e.rules, e.assisted) == (rules, assisted)) {
            Some(entry) => entry.peak.raise(peak),
            // Merely opening a game, or a typed board, must not start a record.
            None if peak.score > 0 => self.peaks.push(Entry {
                rules,
                assisted,
                peak,
            }),
            None => {}
        }
    }
}
