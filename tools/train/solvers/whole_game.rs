//! The exact solution of 2×4 or 3×3: the points that perfect play can expect after any slide.
//!
//! Its mean from the empty board can be checked against the published ones: 2,642 and 5,468.5.

use twenty48::internals::{
    Size,
    boards::{
        Grid, Packed, bits,
        symmetry::{canonical, tile_sum},
    },
};

pub struct Solution {
    grid: Packed,
    /// A layer for each half of a sum of tiles: the boards that a slide can leave, in order, and their
    /// values.
    layers: Vec<(Vec<u64>, Vec<f32>)>,
}

/// What the tiles would have scored if all had begun as 2s. A move scores what it adds to this.
pub fn scored(board: u64) -> f32 {
    let exponents = (0..12).map(|cell| board >> (4 * cell) & 15);
    exponents.map(|tile| (tile.max(1) - 1) << tile).sum::<u64>() as f32
}

impl Solution {
    /// `size` is in landscape.
    pub fn solve(size: Size) -> Self {
        // No board holds more than one tile of each kind up to the largest that its cells can make.
        let layers = vec![Default::default(); (2 << size.cells()) + 2];
        let mut solution = Self {
            grid: Packed::new(size),
            layers,
        };
        solution.layers[0].0.push(0);
        for sum in 0..solution.layers.len() {
            let mut boards = std::mem::take(&mut solution.layers[sum].0);
            boards.sort_unstable();
            boards.dedup();
            boards.shrink_to_fit();
            let grid = solution.grid;
            for (board, step, _) in boards.iter().flat_map(|&slid| with_tiles(grid, slid)) {
                let slides = grid.moves(board).map(|(_, slid)| canonical(slid, size));
                slides.for_each(|slid| solution.layers[sum + step].0.push(slid));
            }
            solution.layers[sum].0 = boards;
        }
        for sum in (0..solution.layers.len()).rev() {
            let value = |&slid: &u64| {
                let outcomes = with_tiles(solution.grid, slid).map(|(board, step, chance)| {
                    let points = solution.points_in_layer(board, sum + step);
                    chance * points.into_iter().fold(0.0, f32::max)
                });
                outcomes.sum()
            };
            solution.layers[sum].1 = solution.layers[sum].0.iter().map(value).collect();
        }
        solution
    }

    fn points_in_layer(&self, board: u64, layer: usize) -> [f32; 4] {
        let (mut points, before) = ([0.0; 4], scored(board));
        for (index, slid) in self.grid.moves(board) {
            let (boards, values) = &self.layers[layer];
            let place = boards.binary_search(&canonical(slid, self.grid.size()));
            points[index] = scored(slid) - before + values[place.expect("a board from play")];
        }
        points
    }

    pub fn mean_score(&self) -> f32 {
        self.layers[0].1[0]
    }

    /// The points still to come with each move, in the order of `Direction::ALL`.
    pub fn points_after(&self, board: u64) -> [f32; 4] {
        self.points_in_layer(board, tile_sum(board) as usize / 2)
    }
}

/// Each board that a new tile makes, with half the tile and its chance.
fn with_tiles(grid: Packed, board: u64) -> impl Iterator<Item = (u64, usize, f32)> {
    let empty = grid.empty_cells(board);
    let share = 1.0 / empty.count_ones() as f32;
    bits(empty).flat_map(move |bit| {
        [(1, 0.9), (2, 0.1)].map(|(tile, odds)| (board | tile << bit, tile as usize, odds * share))
    })
}
