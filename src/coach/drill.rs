//! The ladder of endgames to practise.

use std::fmt;

use super::formation::{Formation, SMALLEST};
use crate::rules::{Board, Size};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Drill {
    pub formation: Formation,
    /// The exponent of the smallest locked tile, which needs a match.
    pub building: u8,
}

impl Drill {
    /// The easiest first.
    pub fn ladder() -> impl Iterator<Item = Self> {
        (7..=9).flat_map(|building| {
            Formation::ALL.map(|formation| Self {
                formation,
                building,
            })
        })
    }

    /// The exponents of the five larger tiles. The first rung leaves a gap, so its match sets off no more.
    fn larger(self) -> impl DoubleEndedIterator<Item = u8> {
        let least = self.building.max(8) + 1;
        (least..least + 5).rev()
    }

    /// The exponent of the tile that ends it.
    pub fn target(self) -> u8 {
        let merged = |tile, next| if tile == next { tile + 1 } else { tile };
        self.larger().rfold(self.building + 1, merged)
    }

    pub fn board(self) -> Board {
        let mut board = Board::empty(Size::FOUR_BY_FOUR);
        let locked = self.formation.larger().into_iter().zip(self.larger());
        // As the merges that complete a formation leave it.
        let [two, four] = match self.formation {
            Formation::Block => [3, 7],
            Formation::Snake => [4, 5],
        };
        let small = [(two, 1), (four, 2), (8, 1), (9, 2), (12, 1)];
        for (cell, exponent) in locked.chain([(SMALLEST, self.building)]).chain(small) {
            board.set(cell as usize, exponent);
        }
        board
    }

    /// Whether a locked tile has left its place. Once the match is made, they have to move to merge.
    pub fn is_broken(self, board: &Board) -> bool {
        let start = self.board();
        let locked = || start.tiles().filter(|&(_, tile)| tile >= self.building);
        let is_alone = |tile: u8| board.tiles().filter(|&(_, other)| other == tile).count() == 1;
        locked().all(|(_, tile)| is_alone(tile))
            && locked().any(|(cell, tile)| board.cells()[cell] != tile)
    }

    pub fn is_won(self, board: &Board) -> bool {
        board.cells().contains(&self.target())
    }
}

/// A drill's name in the notebook, such as `snake-128`.
impl fmt::Display for Drill {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let formation = match self.formation {
            Formation::Block => "block",
            Formation::Snake => "snake",
        };
        write!(f, "{formation}-{}", 1 << self.building)
    }
}
