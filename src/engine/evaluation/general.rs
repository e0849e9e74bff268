//! The networks that value any board of up to 4×4 by how long greedy play lasts from it.

use super::{evaluator::Evaluator, network::Network};
use crate::{
    engine::{
        boards::{Grid, Packed, packed::highest, symmetry::tile_sum},
        parameters::{GENERAL_ODDS_DIVISOR, OUT_OF_CORNER},
    },
    rules::Size,
};

/// Each phase has its own weights: few large tiles, several, and a board crowded with them.
pub const PHASES: usize = 3;
const CORNER_BITS: [u32; 4] = [0, 12, 48, 60];

/// What the network of one size was trained on.
#[derive(Clone, Copy)]
pub struct TrainingSetup {
    /// The highest exponent that it saw enough of.
    pub highest: u8,
    /// The value of the smallest tile that counts as large.
    pub large_tile: u32,
    /// The most large tiles of the first phase.
    few: u32,
}

impl TrainingSetup {
    /// `None` for a board with a side longer than 4.
    pub fn on(size: Size) -> Option<Self> {
        let (highest, large_tile, few) = match size.landscape() {
            Size::TWO_BY_FOUR => (9, 16, 2),
            Size::THREE_BY_THREE => (10, 32, 2),
            Size::THREE_BY_FOUR => (13, 64, 3),
            Size::FOUR_BY_FOUR => (14, 256, 3),
            _ => return None,
        };
        Some(Self {
            highest,
            large_tile,
            few,
        })
    }

    /// The phase of a board follows from the number of large tiles that it would hold if all were merged.
    pub fn phase(self, tile_sum: u32) -> usize {
        let large_tiles = (tile_sum / self.large_tile).count_ones();
        (large_tiles.saturating_sub(self.few) as usize).min(PHASES - 1)
    }
}

pub struct General<'a> {
    network: &'a Network,
    /// The largest exponent at the root of the search.
    highest: u64,
}

impl<'a> General<'a> {
    pub fn new(phases: &'a [Network], training: TrainingSetup, board: u64) -> Self {
        Self {
            network: &phases[training.phase(tile_sum(board))],
            highest: highest(board).into(),
        }
    }
}

impl Evaluator<Packed> for General<'_> {
    const ODDS_DIVISOR: f32 = GENERAL_ODDS_DIVISOR;

    #[inline(always)]
    fn value(&self, grid: &Packed, after: u64) -> f32 {
        let is_cornered = grid.size() != Size::FOUR_BY_FOUR
            || CORNER_BITS
                .iter()
                .any(|bit| after >> bit & 15 >= self.highest);
        self.network.value(grid, after) * if is_cornered { 1.0 } else { OUT_OF_CORNER }
    }
}
