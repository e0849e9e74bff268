//! The built-in networks, which value any 3×3 or 4×4 board by how long greedy play lasts from it.

use std::sync::LazyLock;

use super::{evaluator::Evaluator, network::Network};
use crate::engine::{
    boards::{Packed, symmetry::tile_sum},
    parameters::OUT_OF_CORNER,
};

/// Each phase has its own weights: few large tiles, several, and a board crowded with them.
pub const PHASES: usize = 3;
/// The highest exponents that training saw enough of: 1024 on 3×3, and 16384 on 4×4.
pub const HIGHEST: [u8; 2] = [10, 14];
const CORNER_BITS: [u32; 4] = [0, 12, 48, 60];

pub static FOR_3X3: LazyLock<Vec<Network<3>>> = LazyLock::new(|| {
    Network::read_sets(include_bytes!("../../../assets/engine/3x3.weights"), PHASES)
});
pub static FOR_4X4: LazyLock<Vec<Network<4>>> = LazyLock::new(|| {
    Network::read_sets(include_bytes!("../../../assets/engine/4x4.weights"), PHASES)
});

/// The value of the smallest tile that counts as large.
pub const fn large_tile(size: usize) -> u32 {
    if size == 3 { 32 } else { 256 }
}

/// By the number of large tiles that the board would hold if all were merged.
pub fn phase(size: usize, tile_sum: u32) -> usize {
    let large_tiles = (tile_sum / large_tile(size)).count_ones() as usize;
    (large_tiles + 1).saturating_sub(size).min(PHASES - 1)
}

pub struct General<const N: usize> {
    network: &'static Network<N>,
    /// The largest exponent at the root of the search.
    highest: u64,
}

impl<const N: usize> General<N> {
    pub fn new(phases: &'static [Network<N>], board: u64) -> Self {
        Self {
            network: &phases[phase(N, tile_sum(board))],
            highest: (0..16).fold(0, |highest, cell| (board >> (4 * cell) & 15).max(highest)),
        }
    }
}

impl<const N: usize> Evaluator<Packed<N>> for General<N> {
    const IS_LEARNT: bool = true;

    #[inline(always)]
    fn value(&self, grid: &Packed<N>, after: u64) -> f32 {
        let is_cornered = N == 3
            || CORNER_BITS
                .iter()
                .any(|bit| after >> bit & 15 >= self.highest);
        self.network.value(grid, after) * if is_cornered { 1.0 } else { OUT_OF_CORNER }
    }
}
