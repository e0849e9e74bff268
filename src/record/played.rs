//! A game, with the help that it has had.

use serde::{Deserialize, Serialize};

use crate::rules::{Game, Setup};

/// A game whose moves have all been played, and so are legal.
#[derive(Clone, Debug, PartialEq)]
pub struct Record {
    pub game: Game,
    pub marks: Marks,
}

/// The help that a game has had. A typed board counts too, and shows in the setup.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(default)]
pub struct Marks {
    pub undo: bool,
    pub coach: bool,
    pub import: bool,
}

impl Marks {
    pub fn is_assisted(self, setup: &Setup) -> bool {
        self != Self::default() || setup.board.is_some()
    }

    pub fn union(self, other: Self) -> Self {
        Self {
            undo: self.undo || other.undo,
            coach: self.coach || other.coach,
            import: self.import || other.import,
        }
    }
}

impl From<Game> for Record {
    fn from(game: Game) -> Self {
        Self {
            game,
            marks: Marks::default(),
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

    /// The same tiles with no moves, for someone else to play.
    pub fn challenge(&self) -> Self {
        Self::new(*self.game.setup())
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
