//! A game with its dates and its high points, and the summary that lists show.

use std::{fmt, num::ParseIntError, str::FromStr};

use serde::{Deserialize, Serialize};

use super::document::AsText;
use crate::{
    platform::{now_millis, random_u64},
    record::{Marks, Record, SetupFields},
    rules::{Board, Setup, board::WINNING_EXPONENT, notation::any_board},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct GameId(u64);

impl GameId {
    pub fn random() -> Self {
        Self(random_u64())
    }

    pub fn key(self) -> String {
        format!("games/{self}.json")
    }
}

impl fmt::Display for GameId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:016x}", self.0)
    }
}

impl FromStr for GameId {
    type Err = ParseIntError;

    fn from_str(text: &str) -> Result<Self, ParseIntError> {
        u64::from_str_radix(text, 16).map(Self)
    }
}

/// The most that was reached. Undo does not lower it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Peak {
    pub score: u64,
    pub tile: u64,
}

impl Peak {
    pub fn raise(&mut self, other: Self) {
        self.score = self.score.max(other.score);
        self.tile = self.tile.max(other.tile);
    }

    pub fn is_won(self) -> bool {
        self.tile >= 1 << WINNING_EXPONENT
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct SavedGame {
    pub record: Record,
    /// Milliseconds since 1970.
    pub started: i64,
    pub peak: Peak,
    /// Before the first help of any kind.
    pub unassisted_peak: Peak,
}

/// All of a saved game but its moves.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Summary {
    #[serde(with = "setup_fields")]
    pub setup: Setup,
    pub marks: Marks,
    pub daily: Option<AsText<chrono::NaiveDate>>,
    pub started: i64,
    pub updated: i64,
    pub peak: Peak,
    pub unassisted_peak: Peak,
    #[serde(with = "any_board")]
    pub board: Board,
    pub score: u64,
    /// The moves that led to `board`.
    pub played: usize,
    /// Those, and the ones that can be redone.
    pub length: usize,
}

impl SavedGame {
    pub fn new(record: Record) -> Self {
        let mut saved = Self {
            record,
            started: now_millis(),
            peak: Peak::default(),
            unassisted_peak: Peak::default(),
        };
        saved.raise_peaks();
        saved
    }

    pub fn raise_peaks(&mut self) {
        let Record { game, marks, .. } = &self.record;
        let present = Peak {
            score: game.score(),
            tile: 1 << game.board().highest(),
        };
        self.peak.raise(present);
        if !marks.is_assisted(game.setup()) {
            self.unassisted_peak.raise(present);
        }
    }

    pub fn summary(&self, updated: i64) -> Summary {
        Summary {
            started: self.started,
            updated,
            peak: self.peak,
            unassisted_peak: self.unassisted_peak,
            ..Summary::of(&self.record)
        }
    }
}

impl Summary {
    /// With no dates and no peaks.
    pub fn of(Record { game, marks, daily }: &Record) -> Self {
        Self {
            setup: *game.setup(),
            marks: *marks,
            daily: daily.map(AsText),
            started: 0,
            updated: 0,
            peak: Peak::default(),
            unassisted_peak: Peak::default(),
            board: game.board(),
            score: game.score(),
            played: game.moves().len(),
            length: game.line().len(),
        }
    }

    pub fn is_assisted(&self) -> bool {
        self.marks.is_assisted(&self.setup)
    }
}

mod setup_fields {
    use serde::{Deserializer, Serializer, de::Error};

    use super::*;

    pub fn serialize<S: Serializer>(setup: &Setup, to: S) -> Result<S::Ok, S::Error> {
        SetupFields::from(*setup).serialize(to)
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(from: D) -> Result<Setup, D::Error> {
        Setup::try_from(SetupFields::deserialize(from)?).map_err(D::Error::custom)
    }
}
