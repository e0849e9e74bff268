//! A game, with the help that it has had.

use serde::{Deserialize, Serialize};

use super::times::MoveTimes;
use crate::rules::{Game, Setup};

/// A game whose moves have all been played, and so are legal.
#[derive(Clone, Debug, PartialEq)]
pub struct Record {
    pub game: Game,
    pub marks: Marks,
    pub target: Option<Target>,
    pub times: MoveTimes,
}

/// The score to beat, in a challenge.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Target {
    pub score: u64,
    #[serde(default)]
    pub assisted: bool,
    /// In a challenge that is sent back, the score that its sender had to beat.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub against: Option<u64>,
}

/// The help that a game has had. A typed board counts too, and shows in the setup.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(default)]
pub struct Marks {
    pub undo: bool,
    pub coach: bool,
    pub import: bool,
    /// The player had played or watched these tiles before.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub seen: bool,
}

/// Whose a game is. History lists every kind, but bests, Statistics and Progress count only the first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum GameKind {
    /// The player made every move, with or without help, on tiles that they did not know.
    Own,
    /// The player typed the board, or had seen the tiles. Any score can be had in that way.
    Practice,
    /// The game's moves or its tiles came from elsewhere, so its score may be anyone's.
    Imported,
}

impl Marks {
    pub fn is_assisted(self, setup: &Setup) -> bool {
        self != Self::default() || setup.board.is_some()
    }

    pub fn kind(self, setup: &Setup) -> GameKind {
        match self.import {
            true => GameKind::Imported,
            false if self.seen || setup.board.is_some() => GameKind::Practice,
            false => GameKind::Own,
        }
    }

    pub fn union(self, other: Self) -> Self {
        Self {
            undo: self.undo || other.undo,
            coach: self.coach || other.coach,
            import: self.import || other.import,
            seen: self.seen || other.seen,
        }
    }
}

impl From<Game> for Record {
    fn from(game: Game) -> Self {
        Self {
            game,
            marks: Marks::default(),
            target: None,
            times: MoveTimes::default(),
        }
    }
}

impl Record {
    pub fn new(setup: Setup) -> Self {
        Game::new(setup).into()
    }

    pub fn is_assisted(&self) -> bool {
        self.marks.is_assisted(self.game.setup())
    }

    /// The same tiles with no moves, and this score to beat.
    pub fn challenge(&self) -> Self {
        let target = Target {
            score: self.game.score(),
            assisted: self.is_assisted(),
            against: self.target.map(|target| target.score),
        };
        Self {
            target: Some(target).filter(|target| target.score > 0),
            ..self.game.restarted().into()
        }
    }

    /// A new game that goes on after this many of this one's moves. Going back counts as an undo.
    pub fn branch(&self, moves: usize) -> Self {
        let mut branch = self.clone();
        branch.game.seek(moves);
        branch.game.forget_undone();
        branch.marks.undo = true;
        branch
    }
}
