//! A game with its dates and its high points, and the summary that lists show.

use std::{cmp::Ordering, fmt, num::ParseIntError, str::FromStr};

use chrono::NaiveDate;
use serde::{Deserialize, Serialize};

use super::timing::Timing;
use crate::{
    record::{GameKind, Marks, Record, Target, packing, setup_fields},
    rules::{Board, Direction, Game, Setup, line::tile_value, notation::any_board},
    storage::store::{AsText, Format, Millis},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct GameId(pub(super) u64);

impl GameId {
    pub fn key(self) -> String {
        format!("games/{self}.json")
    }

    /// The id for another version of the game. Two restores of one backup come to the same id.
    pub fn of_version(self, line: &[Direction]) -> Self {
        Self(
            self.0
                .wrapping_add(1 + u64::from(crc32fast::hash(&packing::pack(line)))),
        )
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

/// The document that names the game in play.
impl Format for AsText<GameId> {}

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
}

/// Which day's game this is, and whether it counts for that day.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Daily {
    date: AsText<NaiveDate>,
    pub attempt: Attempt,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Attempt {
    /// The only kind that counts.
    First,
    /// The day's tiles had been played or watched before.
    Repeat,
    /// The game was unfinished, or not begun, when its day had passed.
    Late,
}

impl Daily {
    pub fn new(date: NaiveDate, attempt: Attempt) -> Self {
        Self {
            date: AsText(date),
            attempt,
        }
    }

    pub fn date(self) -> NaiveDate {
        self.date.0
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct SavedGame {
    pub record: Record,
    pub daily: Option<Daily>,
    pub started: Millis,
    pub peak: Peak,
    /// The peak before the first help of any kind.
    pub unassisted_peak: Peak,
    /// The game was over once before it had any help.
    pub ended_unassisted: bool,
    /// The tile that wins it.
    pub goal: u64,
    /// `None` if some of its moves were not timed.
    pub timing: Option<Timing>,
}

/// All of a saved game but its moves.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Summary {
    #[serde(with = "setup_fields")]
    pub setup: Setup,
    pub marks: Marks,
    pub daily: Option<Daily>,
    pub started: Millis,
    pub updated: Millis,
    pub peak: Peak,
    pub unassisted_peak: Peak,
    pub ended_unassisted: bool,
    pub goal: u64,
    pub timing: Option<Timing>,
    pub target: Option<Target>,
    #[serde(with = "any_board")]
    pub board: Board,
    pub score: u64,
    /// The moves that led to `board`.
    pub played: usize,
    /// The number of moves that were played, and that can be redone.
    pub length: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Open,
    Won,
    Drawn,
    Lost,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct ListedGame {
    pub id: GameId,
    pub summary: Summary,
    pub is_in_play: bool,
    pub is_saved: bool,
}

/// Identifies a game across the versions that two windows or devices make by playing on differently.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Origin {
    started: Millis,
    seed: u64,
}

impl SavedGame {
    pub fn new(record: Record, started: Millis) -> Self {
        let mut summary = Summary {
            started,
            timing: Timing::of(&record),
            ..Summary::of(&record)
        };
        summary.follow(&record.game);
        Self::with_summary(record, &summary)
    }

    /// A record, with the dates, peaks and times that a summary gives.
    pub fn with_summary(record: Record, summary: &Summary) -> Self {
        Self {
            record,
            daily: summary.daily,
            started: summary.started,
            peak: summary.peak,
            unassisted_peak: summary.unassisted_peak,
            ended_unassisted: summary.ended_unassisted,
            goal: summary.goal,
            timing: summary.timing,
        }
    }

    pub fn summary(&self, updated: Millis) -> Summary {
        Summary {
            daily: self.daily,
            started: self.started,
            updated,
            peak: self.peak,
            unassisted_peak: self.unassisted_peak,
            ended_unassisted: self.ended_unassisted,
            goal: self.goal,
            timing: self.timing,
            ..Summary::of(&self.record)
        }
    }
}

impl Summary {
    /// The summary of a record alone, with no dates and no peaks.
    pub fn of(
        Record {
            game,
            marks,
            target,
            ..
        }: &Record,
    ) -> Self {
        Self {
            setup: *game.setup(),
            marks: *marks,
            daily: None,
            started: 0,
            updated: 0,
            peak: Peak::default(),
            unassisted_peak: Peak::default(),
            ended_unassisted: false,
            goal: game.setup().rules.size.goal(),
            timing: None,
            target: *target,
            board: game.board(),
            score: game.score(),
            played: game.moves().len(),
            length: game.line().len(),
        }
    }

    /// Takes the game's present board, raises the peaks and notes any split. It must be called after each move.
    pub fn follow(&mut self, game: &Game) {
        (self.board, self.score) = (game.board(), game.score());
        (self.played, self.length) = (game.moves().len(), game.line().len());
        let present = Peak {
            score: self.score,
            tile: tile_value(self.board.highest()),
        };
        if let Some(timing) =
            (self.timing.as_mut()).filter(|_| present.tile > self.peak.tile && present.score > 0)
        {
            timing.splits.note(present.tile, timing.played);
        }
        self.peak.raise(present);
        if !self.is_assisted() {
            self.unassisted_peak.raise(present);
            self.ended_unassisted |= self.board.is_over();
        }
    }

    pub fn is_assisted(&self) -> bool {
        self.marks.is_assisted(&self.setup)
    }

    pub fn kind(&self) -> GameKind {
        self.marks.kind(&self.setup)
    }

    pub fn has_made_goal(&self) -> bool {
        self.peak.tile.max(tile_value(self.board.highest())) >= self.goal
    }

    /// A challenge is won by ending above the score to beat, and any other game by making its goal.
    pub fn verdict(&self) -> Verdict {
        match self.target.map(|target| self.score.cmp(&target.score)) {
            None if self.has_made_goal() => Verdict::Won,
            _ if !self.board.is_over() => Verdict::Open,
            Some(Ordering::Greater) => Verdict::Won,
            Some(Ordering::Equal) => Verdict::Drawn,
            Some(Ordering::Less) | None => Verdict::Lost,
        }
    }

    pub fn is_won(&self) -> bool {
        self.verdict() == Verdict::Won
    }

    pub fn origin(&self) -> Origin {
        Origin {
            started: self.started,
            seed: self.setup.seed,
        }
    }

    /// Keeps the help and the high points of another copy of the same game.
    pub fn absorb(&mut self, other: &Self) {
        self.marks = self.marks.union(other.marks);
        self.peak.raise(other.peak);
        self.unassisted_peak.raise(other.unassisted_peak);
        self.ended_unassisted |= other.ended_unassisted;
    }
}
