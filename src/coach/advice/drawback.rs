//! What sets a worse move apart from a better one. Each drawback is true of the one and not of the other.

use serde::{Deserialize, Serialize};

use super::{
    features::{Corner, Features},
    pattern::Pattern,
};
use crate::{
    coach::{
        assessment::Chance,
        parameters::patterns::{GRAVE_RISK, NOTABLE_CHANCE, NOTABLE_PAIR},
    },
    rules::{Board, Direction},
};

/// A figure for the worse move, and for the better.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Compared<T> {
    pub worse: T,
    pub better: T,
}

/// What the worse of two moves does and the better does not. A `u8` is a tile's exponent.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Drawback {
    /// The exact chances of losing within a few moves.
    Risk(Compared<f32>),
    LeavesCorner(u8),
    /// The big row, which lies along this wall.
    BreaksRow(Direction),
    RisksForcedSlide(Direction, Compared<f32>),
    StaysOutOfCorner(u8),
    ShiftsFormation,
    Traps(u8),
    MissesMerge(u8),
    MissesLineUp(u8),
    EmptyCells(Compared<u32>),
    /// This tile does not lie beside the one that is twice as large.
    SplitsChain(u8),
    /// The board shows nothing plainer than the numbers.
    LowersChance(Compared<Chance>),
}

impl Drawback {
    /// Every drawback that is worth naming, the most telling first.
    pub fn all(
        board: &Board,
        worse: &Features,
        better: &Features,
    ) -> impl Iterator<Item = Self> + use<> {
        let risks = Compared {
            worse: worse.risk,
            better: better.risk,
        };
        let risk_from =
            |least: f32| (risks.worse - risks.better >= least).then_some(Self::Risk(risks));
        let only_better_is_cornered = better.corner.filter(|_| worse.corner.is_none());
        let forced = Direction::ALL.into_iter().find_map(|slide| {
            let [worse, better] = [worse, better].map(|features| features.forced[slide as usize]);
            (worse - better >= NOTABLE_CHANCE)
                .then_some(Self::RisksForcedSlide(slide, Compared { worse, better }))
        });
        // Each of these is a set of exponents, of which the largest is named.
        let largest = |tiles: u64| tiles.checked_ilog2().map(|tile| tile as u8);
        let notable = |tiles: u64| largest(tiles).filter(|&tile| tile >= NOTABLE_PAIR);
        let outweighs = |tiles: u64| move |&tile: &u8| tiles >> tile == 0;
        let in_play = worse.merged | worse.lined_up;
        let merge = notable(better.merged).filter(outweighs(worse.merged));
        let line_up = notable(better.lined_up & worse.pairs & Features::pairs_on(board))
            .filter(outweighs(in_play));
        let link = notable(better.links & !worse.links & worse.tiles & worse.tiles >> 1)
            .filter(outweighs(worse.merged));
        let cells = Compared {
            worse: worse.empty_cells,
            better: better.empty_cells,
        };
        let chances =
            (worse.chance.zip(better.chance)).filter(|(worse, better)| worse.share < better.share);
        [
            risk_from(GRAVE_RISK),
            only_better_is_cornered
                .and(Corner::of(board))
                .map(|corner| Self::LeavesCorner(corner.exponent)),
            (worse.broken_row.filter(|_| better.broken_row.is_none())).map(Self::BreaksRow),
            (only_better_is_cornered.filter(|corner| {
                Corner::of(board).is_none()
                    && corner.exponent == board.highest()
                    && worse.tiles >> corner.exponent == 1
            }))
            .map(|corner| Self::StaysOutOfCorner(corner.exponent)),
            forced,
            risk_from(NOTABLE_CHANCE),
            (worse.shifts_formation && !better.shifts_formation).then_some(Self::ShiftsFormation),
            merge.filter(outweighs(in_play)).map(Self::MissesMerge),
            line_up.map(Self::MissesLineUp),
            largest(worse.trapped & !better.trapped).map(Self::Traps),
            merge.map(Self::MissesMerge),
            (cells.worse < cells.better).then_some(Self::EmptyCells(cells)),
            link.map(Self::SplitsChain),
            chances.map(|(worse, better)| Self::LowersChance(Compared { worse, better })),
            // Without numbers, moves are graded by their risk, however little it differs.
            risk_from(f32::MIN_POSITIVE).filter(|_| worse.chance.is_none()),
        ]
        .into_iter()
        .flatten()
    }

    /// Whether the two praise the better move in the same words.
    pub fn is_like(self, other: Self) -> bool {
        match (self, other) {
            (Self::RisksForcedSlide(one, _), Self::RisksForcedSlide(other, _)) => one == other,
            (Self::Risk(_), Self::Risk(_))
            | (Self::EmptyCells(_), Self::EmptyCells(_))
            | (Self::LowersChance(_), Self::LowersChance(_)) => true,
            _ => self == other,
        }
    }

    pub fn pattern(self) -> Pattern {
        match self {
            Self::Risk(_) => Pattern::RescueMissed,
            Self::LeavesCorner(_) => Pattern::CornerGivenUp,
            Self::BreaksRow(_) => Pattern::RowBroken,
            Self::RisksForcedSlide(..) => Pattern::ForcedSlide,
            Self::StaysOutOfCorner(_) => Pattern::ReturnMissed,
            Self::Traps(_) => Pattern::TileTrapped,
            Self::MissesMerge(_) | Self::MissesLineUp(_) => Pattern::MergeMissed,
            Self::EmptyCells(_) => Pattern::Crowding,
            Self::ShiftsFormation | Self::SplitsChain(_) | Self::LowersChance(_) => {
                Pattern::Disorder
            }
        }
    }
}
