//! The exact solution of an endgame: each board's chance of meeting the goal with perfect play.
//!
//! A move adds 2 or 4 to the sum of the tiles, so boards are solved in layers from the highest sum
//! down. Every filling of the ten free cells has a place, which is found from its two halves.

use twenty48::internals::{
    boards::{
        Grid, Packed, bits,
        block::{BLOCK, SMALLEST},
        symmetry::tile_sum,
    },
    tables::endgame::{Goal, moves},
};

use super::book::with_tiles;

/// Stands for any block, with tiles that merge with nothing.
pub const WALLS: u64 = 0x0abc_0def;
/// A board is lost once its free tiles add up to this much more than the goal.
const MOST_EXCESS: usize = 48;
/// A half is a row of four free cells, and above it the free cell of a row of the block.
const HALVES: usize = 1 << 20;

#[inline(always)]
fn split(board: u64) -> [usize; 2] {
    [
        (board >> 32 & 0xffff | board << 4 & 0xf_0000) as usize,
        (board >> 48 | board >> 12 & 0xf_0000) as usize,
    ]
}

#[inline(always)]
fn join(major: usize, minor: usize) -> u64 {
    let (major, minor) = (major as u64, minor as u64);
    WALLS | (major & 0xffff) << 32 | major >> 16 << 12 | minor << 48 | minor >> 16 << 28
}

pub struct Solution {
    goal: Goal,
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
    fn unsolved(goal: Goal) -> Self {
        let depth = ((1 << goal.0) + MOST_EXCESS) / 2;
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
            goal,
            starts: (0..depth).map(starts_of).collect(),
            layers: vec![Vec::new(); depth],
            halves,
            numbers,
        }
    }

    /// Meeting the goal opens the `next` endgame, and so is worth the chance that it leaves there.
    pub fn solve(goal: Goal, next: Option<&Self>) -> Self {
        let (mut solution, grid) = (Self::unsolved(goal), Packed::default());
        // The chances before a slide, in the next two layers.
        let mut ahead: [Vec<u16>; 2] = Default::default();
        for layer in (0..solution.layers.len()).rev() {
            solution.layers[layer] = solution.fill(layer, |slid| {
                if goal.is_met(slid) {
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
                let places = moves(&grid, board).map(|(_, slid)| solution.place(layer, slid));
                places
                    .map(|place| solution.layers[layer][place])
                    .max()
                    .unwrap_or(0)
            });
            ahead = [to_move, std::mem::take(&mut ahead[0])];
        }
        solution
    }

    /// For a board that has met the goal before this one, and merges it with its next move.
    fn chance_on_arrival(&self, grid: Packed, slid: u64) -> u16 {
        let block =
            |smallest: u8| WALLS & !(15 << (4 * SMALLEST)) | u64::from(smallest) << (4 * SMALLEST);
        let best = |board: u64| {
            let slides = grid
                .slides(board & !BLOCK | block(self.goal.0 - 1))
                .into_iter();
            let merged = slides.filter(|slid| slid & BLOCK == block(self.goal.0));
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
        for sum in 0..=layer {
            for &major in &self.halves[sum] {
                let minors = self.halves[layer - sum].iter();
                values.extend(minors.map(|&minor| value(join(major, minor))));
            }
        }
        values
    }

    #[inline(always)]
    fn place(&self, layer: usize, board: u64) -> usize {
        let [major, minor] = split(board);
        (self.starts[layer][self.numbers[major][0] as usize] + self.numbers[minor][1]) as usize
    }

    /// After a slide.
    #[inline]
    pub fn chance(&self, slid: u64) -> f32 {
        let layer = tile_sum(slid & !BLOCK) as usize / 2;
        (self.layers.get(layer)).map_or(0.0, |chances| {
            f32::from(chances[self.place(layer, slid)]) / f32::from(u16::MAX)
        })
    }
}
