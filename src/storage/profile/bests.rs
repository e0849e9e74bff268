//! Best scores and the record of daily games. They only ever grow, so copies merge in any order.

use std::collections::{BTreeMap, BTreeSet};

use chrono::NaiveDate;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use crate::{
    record::{GameKind, Marks},
    rules::{Rules, line::tile_value},
    storage::{
        games::{Attempt, Peak, Splits, Summary},
        store::{AsText, Format, Migration, Millis},
    },
};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Bests {
    peaks: Vec<Entry>,
    /// Each date whose daily game has had a move.
    dailies: BTreeMap<AsText<NaiveDate>, Day>,
}

/// No release wrote version 2. Version 3 added `splits`, version 4 boards that are not square, and
/// version 5 `second_splits`.
impl Format for Bests {
    const MIGRATIONS: &[Migration] = &[from_version_1, Some, Some, Some];
    const BLANK: Option<fn() -> Self> = Some(Self::default);
}

/// Version 1 listed only the finished dates. It also let typed boards set bests, which are dropped
/// where no real game could have made their tile.
fn from_version_1(mut bests: Value) -> Option<Value> {
    bests.get_mut("peaks")?.as_array_mut()?.retain(|entry| {
        let cells = entry["rules"]["size"]
            .as_u64()
            .unwrap_or(0)
            .saturating_pow(2);
        let exponent = entry["peak"]["tile"].as_u64().and_then(u64::checked_ilog2);
        exponent.is_none_or(|exponent| u64::from(exponent) <= cells.saturating_add(1))
    });
    let dailies = bests.get_mut("dailies")?;
    let day = |date: &Value| Some((date.as_str()?.to_owned(), json!({ "finished": true })));
    *dailies = Value::Object(dailies.as_array()?.iter().map(day).collect::<Option<_>>()?);
    Some(bests)
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
struct Entry {
    rules: Rules,
    assisted: bool,
    peak: Peak,
    /// The least time to each tile. Only unassisted games have them.
    #[serde(default)]
    splits: Splits,
    /// The next least, which the game that holds a best time is compared with.
    #[serde(default)]
    second_splits: Splits,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
struct Day {
    /// Won or played to its end, in time and at the first attempt.
    finished: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    result: Option<DailyResult>,
}

/// How a daily game ended. They order by time, and the first one stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct DailyResult {
    ended: Millis,
    pub score: u64,
    pub tile: u64,
    pub moves: usize,
    pub marks: Marks,
}

impl From<&Summary> for DailyResult {
    fn from(game: &Summary) -> Self {
        Self {
            ended: game.updated,
            score: game.score,
            tile: tile_value(game.board.highest()),
            moves: game.played,
            marks: game.marks,
        }
    }
}

impl Bests {
    fn entry(&self, rules: Rules, assisted: bool) -> Option<&Entry> {
        (self.peaks.iter()).find(|entry| (entry.rules, entry.assisted) == (rules, assisted))
    }

    pub fn peak(&self, rules: Rules, assisted: bool) -> Peak {
        self.entry(rules, assisted)
            .map(|entry| entry.peak)
            .unwrap_or_default()
    }

    pub fn rule_sets(&self) -> impl Iterator<Item = Rules> {
        self.peaks.iter().map(|entry| entry.rules)
    }

    pub fn splits(&self, rules: Rules) -> Splits {
        self.entry(rules, false)
            .map(|entry| entry.splits)
            .unwrap_or_default()
    }

    /// The best time to a tile, apart from the one that is being compared with it.
    pub fn time_to_beat(&self, rules: Rules, tile: u64, compared: u32) -> Option<u32> {
        let entry = self.entry(rules, false)?;
        let mut times = [entry.splits, entry.second_splits]
            .into_iter()
            .filter_map(|splits| splits.of(tile));
        times.find(|&time| time != compared)
    }

    pub fn finished_dailies(&self) -> BTreeSet<NaiveDate> {
        (self.dailies.iter())
            .filter_map(|(date, day)| day.finished.then_some(date.0))
            .collect()
    }

    pub fn has_tried_daily(&self, date: NaiveDate) -> bool {
        self.dailies.contains_key(&AsText(date))
    }

    pub fn daily_result(&self, date: NaiveDate) -> Option<DailyResult> {
        self.dailies.get(&AsText(date))?.result
    }

    pub fn note(&mut self, game: &Summary) {
        if game.kind() != GameKind::Own {
            return;
        }
        let (rules, peak) = (game.setup.rules, game.unassisted_peak);
        let splits = game.timing.iter().flat_map(|timing| timing.splits.iter());
        let splits = splits.filter(|&(tile, _)| tile <= peak.tile).collect();
        self.raise(Entry {
            rules,
            assisted: false,
            peak,
            splits,
            second_splits: Splits::default(),
        });
        if game.is_assisted() {
            let (peak, splits) = (game.peak, Splits::default());
            self.raise(Entry {
                rules,
                assisted: true,
                peak,
                splits,
                second_splits: splits,
            });
        }
        if let Some(daily) = game.daily.filter(|_| game.length > 0) {
            let (counts, is_over) = (daily.attempt == Attempt::First, game.board.is_over());
            let day = Day {
                finished: counts && (is_over || game.has_made_goal()),
                result: (counts && is_over).then(|| game.into()),
            };
            self.merge_day(daily.date(), day);
        }
    }

    pub fn merge(&mut self, other: &Self) {
        for &entry in &other.peaks {
            self.raise(entry);
        }
        for (date, &day) in &other.dailies {
            self.merge_day(date.0, day);
        }
    }

    fn merge_day(&mut self, date: NaiveDate, other: Day) {
        let day = self.dailies.entry(AsText(date)).or_default();
        day.finished |= other.finished;
        day.result = day.result.into_iter().chain(other.result).min();
    }

    fn raise(&mut self, new: Entry) {
        match (self.peaks.iter_mut())
            .find(|old| (old.rules, old.assisted) == (new.rules, new.assisted))
        {
            Some(entry) => {
                entry.peak.raise(new.peak);
                let all = [
                    entry.splits,
                    entry.second_splits,
                    new.splits,
                    new.second_splits,
                ];
                let times = || all.iter().flat_map(Splits::iter);
                entry.splits = times().collect();
                entry.second_splits = times()
                    .filter(|&(tile, time)| entry.splits.of(tile) != Some(time))
                    .collect();
            }
            // Merely opening a game must not start a record.
            None if new.peak.score > 0 => self.peaks.push(new),
            None => {}
        }
    }
}
