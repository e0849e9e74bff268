//! Where strong players lock their six largest tiles late on 4×4.
//!
//! ```text
//! Block       Snake
//! L L L .     L L L L
//! L L S .     . . S L     S is the smallest of the six.
//! . . . .     . . . .
//! . . . .     . . . .
//! ```

use serde::{Deserialize, Serialize};

/// The cell of the smallest of the six.
pub const SMALLEST: u32 = 6;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Formation {
    Block,
    Snake,
}

impl Formation {
    pub const ALL: [Self; 2] = [Self::Block, Self::Snake];

    /// The cells of the five larger tiles, in their usual order.
    pub const fn larger(self) -> [u32; 5] {
        match self {
            Self::Block => [0, 4, 1, 5, 2],
            Self::Snake => [0, 1, 2, 3, 7],
        }
    }
}
