//! What a player has put work into that is no game. The notebook keeps the latest of each kind.

use serde::{Deserialize, Serialize};

use crate::{
    coach::{Accuracy, Drill},
    rules::{Board, Direction, notation::any_board},
};

#[derive(Clone, Copy)]
pub enum WorkKind {
    Board,
    Followed,
    Drill(Drill),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Work {
    /// The board in the editor.
    Board(#[serde(with = "any_board")] Board),
    /// A game that is played elsewhere, from the board before its latest turns.
    Followed {
        #[serde(with = "any_board")]
        start: Board,
        earlier_moves: usize,
        /// Each move, and the cell and exponent of its new tile. The exponent is 0 until that is placed.
        turns: Vec<(Direction, usize, u8)>,
    },
    /// A drill's moves as a share code, and how many of them the accuracy covers.
    Drill {
        code: String,
        judged: usize,
        accuracy: Accuracy,
    },
}

impl WorkKind {
    pub(super) fn key(self) -> String {
        match self {
            Self::Board => "board".into(),
            Self::Followed => "followed".into(),
            Self::Drill(drill) => drill.to_string(),
        }
    }
}
