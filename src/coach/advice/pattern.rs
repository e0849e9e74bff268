//! The named kinds of mistake, and of other moments in a game.

use serde::{Deserialize, Serialize};

/// The names are stored with puzzles and reviews, and printed by `review --json`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Pattern {
    CornerGivenUp,
    ForcedSlide,
    RowBroken,
    ReturnMissed,
    TileTrapped,
    MergeMissed,
    RescueMissed,
    Crowding,
    Disorder,
    BadLuck,
    SlowDecline,
    GoodMove,
}

impl Pattern {
    /// The patterns that can be seen on the board, and so practised. A newcomer meets them in this order.
    pub const LESSONS: [Self; 7] = [
        Self::CornerGivenUp,
        Self::RowBroken,
        Self::ForcedSlide,
        Self::ReturnMissed,
        Self::TileTrapped,
        Self::MergeMissed,
        Self::RescueMissed,
    ];
}
