//! Which player and which tile the chances of a board are about.

use serde::{Deserialize, Serialize};

use super::network::ChanceNetwork;
use crate::{
    coach::players::Player,
    rules::{Board, Game, Size, line::tile_value, notation::any_board},
};

/// A board that the coach is asked about.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Question {
    #[serde(with = "any_board")]
    pub board: Board,
    /// The percent of new tiles that are 4s.
    pub fours: u8,
    /// The exponent of a drill's own target.
    pub target: Option<u8>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Goal {
    pub player: Player,
    /// The exponent of the tile to be made.
    pub target: u8,
}

impl Question {
    /// The question about the board that a game is at.
    pub fn of(game: &Game) -> Self {
        Self::new(game.board(), game.setup().rules.fours)
    }

    pub fn new(board: Board, fours: u8) -> Self {
        Self {
            board,
            fours,
            target: None,
        }
    }

    /// The exponent of the size's goal, and once that is made, of twice the largest tile.
    pub fn target(&self) -> u8 {
        let goal = self.board.size().goal().ilog2() as u8;
        (self
            .target
            .filter(|target| !self.board.cells().contains(target)))
        .unwrap_or(goal.max(self.board.highest() + 1))
    }

    /// Whether the target is out of reach of any play: the tiles that lead up to it do not fit on the board.
    pub fn is_target_too_large(&self) -> bool {
        usize::from(self.target()) > self.board.cells().len() + 1
            && self.board.values().sum::<u64>() < tile_value(self.target())
    }

    /// `None` where no true chance can be had quickly.
    pub fn goal(&self) -> Option<Goal> {
        let player = match self.board.cells().len() {
            _ if self.is_target_too_large() => return None,
            cells if cells <= Size::THREE_BY_THREE.cells() => Player::Perfect,
            _ => self.network()?.player,
        };
        Some(Goal {
            player,
            target: self.target(),
        })
    }

    /// Whether the chances come from a network. If the coach gives none, a file could not be downloaded.
    pub fn is_estimated(&self) -> bool {
        self.goal()
            .is_some_and(|goal| goal.player != Player::Perfect)
    }

    pub(super) fn network(&self) -> Option<&'static ChanceNetwork> {
        ChanceNetwork::on(&self.board, self.target(), self.fours)
    }
}

/// Whether a game is over with a larger tile still to be made.
pub fn is_lost(board: &Board) -> bool {
    board.is_over() && !Question::new(*board, 0).is_target_too_large()
}
