//! The named patterns, and which of them sets a worse move apart from a better one.

use serde::{Deserialize, Serialize};

use super::features::{Corner, Features, has_trapped_tile};
use crate::{
    coach::parameters::patterns::{
        GRAVE_RISK, LIKELY_TRAP, NOTABLE_CHANCE, NOTABLE_PAIR, SLIGHT_CHANCE,
    },
    engine::Chance,
    rules::{Board, Direction},
};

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
    /// Those that can be seen on the board, and so practised. A newcomer meets them in this order.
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

/// A figure for the worse move, and for the better.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Compared<T> {
    pub worse: T,
    pub better: T,
}

impl<T: Copy> Compared<T> {
    /// From a figure for each of `Direction::ALL`.
    pub fn of(figures: [T; 4], worse: Direction, better: Direction) -> Self {
        Self {
            worse: figures[worse as usize],
            better: figures[better as usize],
        }
    }
}

/// What the worse of two moves does and the better does not. A `u8` is a tile's exponent.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Difference {
    /// The exact chances of losing within a few moves.
    Risk(Compared<f32>),
    LeavesCorner(u8),
    /// The big row, which lies along this wall.
    BreaksRow(Direction),
    RisksForcedSlide(Direction, Compared<f32>),
    StaysOutOfCorner(u8),
    ShiftsFormation,
    Traps(u8),
    /// The tile was trapped before, and the better move frees it.
    KeepsTrapped(u8),
    /// The chances that the new tile is trapped where it lands.
    RisksTrap(Compared<f32>),
    MissesMerge(u8),
    MissesLineUp(u8),
    MissesApproach(u8),
    EmptyCells(Compared<u32>),
    /// This tile does not lie beside the one that is twice as large.
    SplitsChain(u8),
    /// Where the board shows nothing plainer, and chances are known.
    LowersChance(Compared<Chance>),
    /// Neighbouring tiles differ by more.
    Rougher,
    /// The next board shows no difference. Only the search does.
    FurtherAhead,
}

impl Difference {
    /// The first test that tells the moves apart.
    pub fn between(
        board: &Board,
        features: Compared<Features>,
        risks: Compared<f32>,
        chances: Option<Compared<Chance>>,
    ) -> Self {
        let (Compared { worse, better }, more_risk) = (features, risks.worse - risks.better);
        let forced = Compared {
            worse: worse.forced_chance,
            better: better.forced_chance,
        };
        let only_better_is_cornered = better.corner.filter(|_| worse.corner.is_none());
        let gains = |pair: u8, worse_pair: u8| pair >= NOTABLE_PAIR && pair > worse_pair;
        // A link that the worse move has merged away is not split.
        let split = (better.links & !worse.links)
            .checked_ilog2()
            .map(|tile| tile as u8);
        let split = split.filter(|&tile| {
            tile >= NOTABLE_PAIR && better.links > worse.links && worse.merged < tile
        });
        if more_risk >= GRAVE_RISK {
            Self::Risk(risks)
        } else if let (Some(corner), Some(_)) = (Corner::of(board), only_better_is_cornered) {
            Self::LeavesCorner(corner.exponent)
        } else if let (Some(wall), None) = (worse.broken_row, better.broken_row) {
            Self::BreaksRow(wall)
        } else if let Some(corner) = only_better_is_cornered {
            Self::StaysOutOfCorner(corner.exponent)
        } else if let Some(slide) = worse.forced_slide
            && forced.worse - forced.better >= NOTABLE_CHANCE
        {
            Self::RisksForcedSlide(slide, forced)
        } else if more_risk >= NOTABLE_CHANCE {
            Self::Risk(risks)
        } else if worse.shifts_formation && !better.shifts_formation {
            Self::ShiftsFormation
        } else if gains(better.merged, worse.merged.max(worse.lined_up)) {
            Self::MissesMerge(better.merged)
        } else if gains(better.lined_up, worse.merged.max(worse.lined_up)) {
            Self::MissesLineUp(better.lined_up)
        } else if worse.trapped_count > better.trapped_count {
            match has_trapped_tile(board, worse.trapped) {
                true => Self::KeepsTrapped(worse.trapped),
                false => Self::Traps(worse.trapped),
            }
        } else if gains(better.within_reach, worse.merged.max(worse.within_reach)) {
            Self::MissesApproach(better.within_reach)
        } else if worse.trap_chance - better.trap_chance >= LIKELY_TRAP {
            Self::RisksTrap(Compared {
                worse: worse.trap_chance,
                better: better.trap_chance,
            })
        } else if gains(better.merged, worse.merged) {
            Self::MissesMerge(better.merged)
        } else if worse.empty_cells < better.empty_cells {
            Self::EmptyCells(Compared {
                worse: worse.empty_cells,
                better: better.empty_cells,
            })
        } else if let Some(tile) = split {
            Self::SplitsChain(tile)
        } else if let Some(chances) = chances {
            Self::LowersChance(chances)
        } else if worse.roughness > better.roughness {
            Self::Rougher
        } else if more_risk >= SLIGHT_CHANCE {
            Self::Risk(risks)
        } else if let Some(slide) = worse.forced_slide
            && forced.worse - forced.better >= SLIGHT_CHANCE
        {
            Self::RisksForcedSlide(slide, forced)
        } else if better.lined_up > worse.lined_up.max(worse.merged) {
            Self::MissesLineUp(better.lined_up)
        } else if better.within_reach > worse.within_reach.max(worse.merged) {
            Self::MissesApproach(better.within_reach)
        } else {
            Self::FurtherAhead
        }
    }

    pub fn pattern(self) -> Pattern {
        match self {
            Self::Risk(_) => Pattern::RescueMissed,
            Self::LeavesCorner(_) => Pattern::CornerGivenUp,
            Self::BreaksRow(_) => Pattern::RowBroken,
            Self::RisksForcedSlide(..) => Pattern::ForcedSlide,
            Self::StaysOutOfCorner(_) => Pattern::ReturnMissed,
            Self::Traps(_) | Self::KeepsTrapped(_) | Self::RisksTrap(_) => Pattern::TileTrapped,
            Self::MissesMerge(_) | Self::MissesLineUp(_) | Self::MissesApproach(_) => {
                Pattern::MergeMissed
            }
            Self::EmptyCells(_) => Pattern::Crowding,
            Self::ShiftsFormation
            | Self::SplitsChain(_)
            | Self::LowersChance(_)
            | Self::Rougher
            | Self::FurtherAhead => Pattern::Disorder,
        }
    }
}
