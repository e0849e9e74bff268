//! How long a game has been played, and when it made each big tile.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::{record::Record, rules::line::tile_value};

/// Splits are kept from 64 up to 524288.
const FIRST_SPLIT: u8 = 6;
const SPLITS: usize = 14;

/// A game's playing time and its splits, in milliseconds.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Timing {
    pub played: u32,
    pub splits: Splits,
}

/// The playing time at which each tile was first made. It is stored as a map from the tile.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(from = "BTreeMap<u64, u32>", into = "BTreeMap<u64, u32>")]
pub struct Splits([Option<u32>; SPLITS]);

impl Timing {
    /// The timing that a record's own move times give. `None` unless each of its moves has one.
    pub fn of(Record { game, times, .. }: &Record) -> Option<Self> {
        let times =
            Some(times.of(game.moves())).filter(|times| times.len() == game.moves().len())?;
        let (mut timing, mut position) = (Self::default(), game.position_after(0));
        for (&direction, time) in game.moves().iter().zip(times) {
            let turn = position.play(direction)?;
            timing.played = timing.played.saturating_add(time);
            if position.board.highest() > turn.before.highest() {
                timing
                    .splits
                    .note(tile_value(position.board.highest()), timing.played);
            }
        }
        Some(timing)
    }
}

impl Splits {
    pub fn of(&self, tile: u64) -> Option<u32> {
        self.iter()
            .find(|&(made, _)| made == tile)
            .map(|(_, time)| time)
    }

    /// Each tile and its time, the smallest first.
    pub fn iter(&self) -> impl Iterator<Item = (u64, u32)> {
        let times = (FIRST_SPLIT..).zip(self.0);
        times.filter_map(|(exponent, time)| Some((tile_value(exponent), time?)))
    }

    /// The earlier time stands.
    pub fn note(&mut self, tile: u64, time: u32) {
        let mut places = (FIRST_SPLIT..).zip(&mut self.0);
        if let Some((_, split)) = places.find(|&(exponent, _)| tile_value(exponent) == tile) {
            *split = Some(split.map_or(time, |earlier| earlier.min(time)));
        }
    }
}

impl FromIterator<(u64, u32)> for Splits {
    fn from_iter<I: IntoIterator<Item = (u64, u32)>>(times: I) -> Self {
        let mut splits = Self::default();
        times
            .into_iter()
            .for_each(|(tile, time)| splits.note(tile, time));
        splits
    }
}

impl From<BTreeMap<u64, u32>> for Splits {
    fn from(times: BTreeMap<u64, u32>) -> Self {
        times.into_iter().collect()
    }
}

impl From<Splits> for BTreeMap<u64, u32> {
    fn from(splits: Splits) -> Self {
        splits.iter().collect()
    }
}
