//! What fixes a game before its first move.

use super::{board::Board, size::Size};

pub const OPENING_TILES: [u8; 2] = [1, 2];
pub const PERCENT_FOURS: [u8; 2] = [10, 20];

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, serde::Serialize, serde::Deserialize,
)]
pub struct Rules {
    pub size: Size,
    pub opening_tiles: u8,
    /// The share of new tiles that are 4s, in percent.
    pub fours: u8,
}

impl Default for Rules {
    fn default() -> Self {
        Self {
            size: Size::FOUR_BY_FOUR,
            opening_tiles: 1,
            fours: 10,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Setup {
    pub rules: Rules,
    pub seed: u64,
    /// A typed board, which takes the place of the opening tiles.
    pub board: Option<Board>,
}

impl Setup {
    pub fn seeded(rules: Rules, seed: u64) -> Self {
        Self {
            rules,
            seed,
            board: None,
        }
    }
}
