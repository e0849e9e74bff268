//! The luck of simulated games, which must not draw from a real game's generator: new tiles, and disorder.

use rand::{Rng, RngExt, seq::IteratorRandom};
use twenty48::internals::{
    Odds, Random,
    boards::{Grid, Packed},
};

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

/// The board with its new tile, and that tile's value.
#[inline(always)]
pub fn with_random_tile(grid: &Packed, board: u64, random: &mut Random) -> (u64, u32) {
    let mut empty = grid.empty_cells(board);
    for _ in 0..random.random_range(0..empty.count_ones()) {
        empty &= empty - 1;
    }
    let exponent = 1 + u64::from(random.random_ratio(1, 10));
    (board | exponent << empty.trailing_zeros(), 1 << exponent)
}

/// Two of the first `cells` cells change places.
pub fn swapped(board: u64, cells: usize, random: &mut Random) -> u64 {
    let [a, b] = [(); 2].map(|()| 4 * random.random_range(0..cells));
    let differing = (board >> a ^ board >> b) & 15;
    board ^ differing << a ^ differing << b
}

/// These cells, in an order in which a person might fill them from the largest tile down: from the top left,
/// and each beside an earlier one, with a second side against one or a wall.
pub fn persons_path(
    cells: impl IntoIterator<Item = u32>,
    rows: u32,
    random: &mut Random,
) -> Vec<u32> {
    let (open, mut path) = (Vec::from_iter(cells), vec![0]);
    loop {
        let fits = |&&cell: &&u32| {
            let (y, x) = (cell / 4, cell % 4);
            let beside = path
                .iter()
                .filter(|&&other| y.abs_diff(other / 4) + x.abs_diff(other % 4) == 1)
                .count();
            let walls = usize::from(x % 3 == 0) + usize::from(y % (rows - 1) == 0);
            !path.contains(&cell) && beside > 0 && beside + walls > 1
        };
        match open.iter().filter(fits).choose(random) {
            Some(&cell) => path.push(cell),
            None => return path,
        }
    }
}
