//! The exact solution of a 4×4 endgame: six large tiles stand still, and the other ten cells must make a
//! match for the smallest of them.
//!
//! A move adds 2 or 4 to the sum of the tiles, so boards are solved in layers from the highest sum
//! down. Every filling of the ten free cells has a place, which is found from its two halves.

use twenty48::internals::{
    Formation,
    boards::{Grid, Packed, bits, packed::cells, symmetry::tile_sum},
};

/// A board counts as lost once its free tiles add up to this much more than the goal. Perfect play hardly ever needs more.
const MOST_EXCESS: usize = 32;

/// A half is a row of four free cells, and a free cell of the upper rows.
const HALVES: usize = 1 << 20;

#[derive(Clone, Copy)]
pub struct Endgame {
    pub formation: Formation,
    /// The exponent of the smallest locked tile.
    pub goal: u8,
}

impl Endgame {
    /// Six tiles that merge with nothing, so that a match stays beside the smallest. Two are equal, but
    /// share no row or column.
    #[inline(always)]
    pub fn walls(self) -> u64 {
        match self.formation {
            Formation::Block => 0x0fce_0bdf,
            Formation::Snake => 0xbf00_cdef,
        }
    }

    /// The two free cells in the top half, the one beside the smallest tile last.
    #[inline(always)]
    fn upper_free_cells(self) -> [u32; 2] {
        match self.formation {
            Formation::Block => [3, 7],
            Formation::Snake => [4, 5],
        }
    }

    /// The board without its locked tiles.
    #[inline(always)]
    pub fn free_tiles(self, board: u64) -> u64 {
        board & (cells(&self.upper_free_cells()) | u64::MAX << 32)
    }

    /// Whether the match lies beside the smallest locked tile.
    #[inline(always)]
    pub fn is_won(self, board: u64) -> bool {
        let holds = |cell: u32| board >> (4 * cell) & 15 == u64::from(self.goal);
        holds(self.upper_free_cells()[1]) | holds(10)
    }

    /// The afterstates of the moves that leave the locked tiles where they are.
    #[inline(always)]
    pub fn slides(self, grid: &Packed, board: u64) -> impl Iterator<Item = u64> {
        let slides = grid.moves(board).map(|(_, after)| after);
        slides.filter(move |&after| after ^ self.free_tiles(after) == self.walls())
    }
}

pub struct Solution {
    pub endgame: Endgame,
    /// The halves, by half the sum of their tiles.
    halves: Vec<Vec<usize>>,
    /// For each half: its number among all, and among those of its sum.
    numbers: Vec<[u32; 2]>,
    /// For each layer, and each first half by its number: where its boards begin.
    starts: Vec<Vec<u32>>,
    /// For each layer, the chances after a slide, out of `u16::MAX`.
    layers: Vec<Vec<u16>>,
}

impl Solution {
    fn unsolved(endgame: Endgame) -> Self {
        let depth = ((1 << endgame.goal) + MOST_EXCESS) / 2;
        let mut halves = vec![Vec::new(); depth];
        for half in 0..HALVES {
            if let Some(same_sum) = halves.get_mut(tile_sum(half as u64) as usize / 2) {
                same_sum.push(half);
            }
        }
        let mut numbers = vec![[0; 2]; HALVES];
        let ranked = halves.iter().flat_map(|same_sum| same_sum.iter().zip(0..));
        for ((&half, rank), number) in ranked.zip(0..) {
            numbers[half] = [number, rank];
        }
        let starts_of = |layer: usize| {
            let mut starts = vec![0];
            for sum in 0..=layer {
                for _ in &halves[sum] {
                    starts.push(starts[starts.len() - 1] + halves[layer - sum].len() as u32);
                }
            }
            starts
        };
        Self {
            endgame,
            starts: (0..depth).map(starts_of).collect(),
            layers: vec![Vec::new(); depth],
            halves,
            numbers,
        }
    }

    pub fn solve(endgame: Endgame) -> Self {
        let (mut solution, grid) = (Self::unsolved(endgame), Packed::default());
        // The chances before a slide, in the next two layers.
        let mut ahead: [Vec<u16>; 2] = Default::default();
        for layer in (0..solution.layers.len()).rev() {
            solution.layers[layer] = solution.fill(layer, |slid| {
                if endgame.is_won(slid) {
                    return u16::MAX;
                }
                let (empty, mut total) = (grid.empty_cells(slid), 0);
                for (tile, tenths) in [(1, 9), (2, 1)] {
                    let chances = &ahead[tile - 1];
                    for bit in bits(if chances.is_empty() { 0 } else { empty }) {
                        let place = solution.place(layer + tile, slid | (tile as u64) << bit);
                        total += tenths * u32::from(chances[place]);
                    }
                }
                let count = 10 * empty.count_ones().max(1);
                ((total + count / 2) / count) as u16
            });
            let to_move = solution.fill(layer, |board| {
                let places = endgame
                    .slides(&grid, board)
                    .map(|slid| solution.place(layer, slid));
                places
                    .map(|place| solution.layers[layer][place])
                    .max()
                    .unwrap_or(0)
            });
            ahead = [to_move, std::mem::take(&mut ahead[0])];
        }
        solution
    }

    /// A value for each board of a layer, in the order of their places.
    #[inline(always)]
    fn fill(&self, layer: usize, value: impl Fn(u64) -> u16) -> Vec<u16> {
        let mut values =
            Vec::with_capacity(self.starts[layer].last().map_or(0, |&end| end as usize));
        let [first, second] = self.endgame.upper_free_cells();
        let spread = |half: usize, row: u32, cell: u32| {
            (half as u64 & 0xffff) << (16 * row) | (half as u64 >> 16) << (4 * cell)
        };
        for sum in 0..=layer {
            for &major in &self.halves[sum] {
                let minors = self.halves[layer - sum].iter();
                let rest = self.endgame.walls() | spread(major, 2, first);
                values.extend(minors.map(|&minor| value(rest | spread(minor, 3, second))));
            }
        }
        values
    }

    #[inline(always)]
    fn place(&self, layer: usize, board: u64) -> usize {
        let [first, second] = self.endgame.upper_free_cells();
        let half = |row: u32, cell: u32| {
            (board >> (16 * row) & 0xffff | (board >> (4 * cell) & 15) << 16) as usize
        };
        let (major, minor) = (half(2, first), half(3, second));
        (self.starts[layer][self.numbers[major][0] as usize] + self.numbers[minor][1]) as usize
    }

    /// The chance of winning from a board after its slide, out of `u16::MAX`.
    pub fn chance(&self, slid: u64) -> u16 {
        let layer = tile_sum(self.endgame.free_tiles(slid)) as usize / 2;
        (self.layers.get(layer)).map_or(0, |chances| chances[self.place(layer, slid)])
    }
}
