//! The exact solution of an endgame: each board's chance of meeting the goal with perfect play.
//!
//! A move adds 2 or 4 to the sum of the tiles, so boards are solved in layers from the highest sum
//! down. Every filling of the ten free cells has a place, which is found from its two halves.

use rand::RngExt;
use twenty48::internals::{
    Random,
    boards::{Formation, Grid, Packed, bits, symmetry::tile_sum},
    evaluation::endgame::Endgame,
};

use super::book::with_tiles;
use crate::learning::weights::with_random_tile;

/// A half is a row of four free cells, and a free cell of the upper rows.
const HALVES: usize = 1 << 20;

/// Six tiles that merge with nothing, so that a match stays beside the smallest. Two are equal, but
/// share no row or column.
fn walls(formation: Formation) -> u64 {
    formation.with_smallest(15)
}

/// The merges that complete a formation leave a few small tiles behind.
pub fn opening(formation: Formation, random: &mut Random) -> u64 {
    (0..random.random_range(1..8)).fold(walls(formation), |board, _| {
        let cell =
            (with_random_tile(&Packed::default(), board, random).0 ^ board).trailing_zeros() / 4;
        let doublings = random.random_range(0..4).min(random.random_range(0..5));
        board | (1 + doublings) << (4 * cell)
    })
}

pub struct Solution {
    endgame: Endgame,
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
    fn unsolved(endgame: Endgame, most_excess: u32) -> Self {
        let depth = ((1 << endgame.goal) + most_excess as usize) / 2;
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

    /// Meeting the goal opens the `next` endgame, and so is worth the chance that it leaves there.
    /// A board counts as lost once its free tiles add up to `most_excess` more than the goal.
    pub fn solve(endgame: Endgame, most_excess: u32, next: Option<&Self>) -> Self {
        let (mut solution, grid) = (Self::unsolved(endgame, most_excess), Packed::default());
        let Endgame { formation, goal } = endgame;
        // The chances before a slide, in the next two layers.
        let mut ahead: [Vec<u16>; 2] = Default::default();
        for layer in (0..solution.layers.len()).rev() {
            solution.layers[layer] = solution.fill(layer, |slid| {
                if formation.is_matched(slid, goal) {
                    return next.map_or(u16::MAX, |next| next.chance_on_arrival(grid, slid));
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
                let places = formation
                    .moves(&grid, board)
                    .map(|(_, slid)| solution.place(layer, slid));
                places
                    .map(|place| solution.layers[layer][place])
                    .max()
                    .unwrap_or(0)
            });
            ahead = [to_move, std::mem::take(&mut ahead[0])];
        }
        solution
    }

    /// The chance of a board that has met the goal before this one, and merges it with its next move.
    fn chance_on_arrival(&self, grid: Packed, slid: u64) -> u16 {
        let Endgame { formation, goal } = self.endgame;
        let best = |board: u64| {
            let slides =
                grid.slides(board & !formation.cells() | formation.with_smallest(goal - 1));
            let merged = (slides.into_iter())
                .filter(|slid| slid & formation.cells() == self.endgame.locked_tiles());
            merged.map(|slid| self.chance(slid)).fold(0.0, f32::max)
        };
        let mean: f32 = with_tiles(&grid, slid)
            .map(|(board, chance)| chance * best(board))
            .sum();
        (mean * f32::from(u16::MAX)).round() as u16
    }

    /// A value for each board of a layer, in the order of their places.
    #[inline(always)]
    fn fill(&self, layer: usize, value: impl Fn(u64) -> u16) -> Vec<u16> {
        let mut values =
            Vec::with_capacity(self.starts[layer].last().map_or(0, |&end| end as usize));
        let (formation, [first, second]) = (
            self.endgame.formation,
            self.endgame.formation.upper_free_cells(),
        );
        let spread = |half: usize, row: u32, cell: u32| {
            (half as u64 & 0xffff) << (16 * row) | (half as u64 >> 16) << (4 * cell)
        };
        for sum in 0..=layer {
            for &major in &self.halves[sum] {
                let minors = self.halves[layer - sum].iter();
                let rest = walls(formation) | spread(major, 2, first);
                values.extend(minors.map(|&minor| value(rest | spread(minor, 3, second))));
            }
        }
        values
    }

    #[inline(always)]
    fn place(&self, layer: usize, board: u64) -> usize {
        let [first, second] = self.endgame.formation.upper_free_cells();
        let half = |row: u32, cell: u32| {
            (board >> (16 * row) & 0xffff | (board >> (4 * cell) & 15) << 16) as usize
        };
        let (major, minor) = (half(2, first), half(3, second));
        (self.starts[layer][self.numbers[major][0] as usize] + self.numbers[minor][1]) as usize
    }

    /// The chance of winning from a board after its slide.
    #[inline]
    pub fn chance(&self, slid: u64) -> f32 {
        let layer = tile_sum(slid & !self.endgame.formation.cells()) as usize / 2;
        (self.layers.get(layer)).map_or(0.0, |chances| {
            f32::from(chances[self.place(layer, slid)]) / f32::from(u16::MAX)
        })
    }
}
