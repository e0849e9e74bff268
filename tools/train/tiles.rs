//! New tiles for simulated games, which must not draw from a real game's generator.

use rand::Rng;
use twenty48::internals::{Odds, Random, boards::Grid};

#[inline]
pub fn with_new_tile<G: Grid>(
    grid: &G,
    after: G::State,
    odds: Odds,
    random: &mut Random,
) -> G::State {
    let (mut empty, word) = (grid.empty_cells(after), random.next_u64());
    for _ in 0..((word >> 32) * u64::from(empty.count_ones())) >> 32 {
        empty &= empty - 1;
    }
    let is_four = ((word & 0xffff) as f32) < odds.four * 65536.0;
    grid.with_tile(after, empty.trailing_zeros(), 1 + u8::from(is_four))
}
