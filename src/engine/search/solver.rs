//! The exact chance of making a tile on 2×4 and 3×3, by visiting every board on the way there.
//!
//! A new tile adds 2 or 4 to the sum of the tiles, so afterstates fall into layers by their sum. They are
//! found from the lowest up, and solved from the highest down.

use std::collections::BTreeMap;

use rustc_hash::{FxHashMap, FxHashSet};

use crate::{
    engine::{
        boards::{
            Grid, Packed, bits,
            packed::cells_with,
            symmetry::{canonical, tile_sum},
        },
        parameters::MOST_SOLVED_BOARDS,
    },
    rules::Size,
};

#[derive(Clone, Copy, PartialEq)]
pub struct Problem {
    pub size: Size,
    pub percent_fours: u8,
    /// An exponent, above that of any tile on the board.
    pub target: u8,
}

/// It keeps what it has solved of its latest problem, so the later boards of a game cost nothing.
#[derive(Default)]
pub struct Solver {
    problem: Option<Problem>,
    layers: BTreeMap<u32, Layer>,
}

/// Canonical afterstates in order, and their chances.
#[derive(Default)]
struct Layer {
    boards: Vec<u64>,
    chances: Vec<f32>,
}

impl Layer {
    fn get(&self, board: u64) -> Option<f32> {
        Some(self.chances[self.boards.binary_search(&board).ok()?])
    }

    fn entries(&self) -> impl Iterator<Item = (u64, f32)> {
        self.boards
            .iter()
            .copied()
            .zip(self.chances.iter().copied())
    }
}

impl Problem {
    #[inline(always)]
    fn is_won(self, after: u64) -> bool {
        cells_with(after, self.target) != 0
    }

    /// The canonical afterstates of a board. `None` if one of them wins.
    #[inline(always)]
    fn choices(self, grid: &Packed, board: u64) -> Option<impl Iterator<Item = u64>> {
        let slides = grid.slides(board);
        let legal = slides.into_iter().filter(move |&after| after != board);
        (!slides.iter().any(|&after| self.is_won(after)))
            .then(|| legal.map(move |after| canonical(after, self.size)))
    }
}

impl Solver {
    /// After each move, and 0 for a blocked one. `goes_on` is given the share that is done. `None` if it
    /// stops the work, or there are too many boards.
    pub fn chances(
        &mut self,
        problem: Problem,
        board: u64,
        mut goes_on: impl FnMut(f32) -> bool,
    ) -> Option<[f32; 4]> {
        // Every board is solved in landscape.
        let asked = Packed::new(problem.size).slides(board);
        let keys = asked.map(|after| {
            (after != board && !problem.is_won(after)).then(|| canonical(after, problem.size))
        });
        let problem = Problem {
            size: problem.size.landscape(),
            ..problem
        };
        let kept: usize = self.layers.values().map(|layer| layer.boards.len()).sum();
        if self.problem.replace(problem) != Some(problem) || kept > MOST_SOLVED_BOARDS {
            self.layers.clear();
        }
        let sum = tile_sum(board);
        let unsolved = self.explore(problem, sum, keys.into_iter().flatten(), |share| {
            goes_on(share / 2.0)
        })?;
        self.solve(problem, unsolved, |share| goes_on(0.5 + share / 2.0))?;
        Some(std::array::from_fn(|index| match keys[index] {
            Some(key) => self.layers[&sum].get(key).expect("it has been solved"),
            None => f32::from(asked[index] != board),
        }))
    }

    /// Every unsolved afterstate that can follow from these, by its sum.
    fn explore(
        &self,
        problem: Problem,
        first_sum: u32,
        first: impl Iterator<Item = u64>,
        mut goes_on: impl FnMut(f32) -> bool,
    ) -> Option<Vec<(u32, Vec<u64>)>> {
        let (grid, mut unsolved, mut count) = (Packed::new(problem.size), Vec::new(), 0);
        let mut found: [FxHashSet<u64>; 2] = [first.collect(), FxHashSet::default()];
        for sum in (first_sum..).step_by(2) {
            let solved = self.layers.get(&sum);
            let is_new = |&board: &u64| solved.is_none_or(|layer| layer.get(board).is_none());
            let mut boards = Vec::from_iter(found[0].drain().filter(is_new));
            found.swap(0, 1);
            if boards.is_empty() && found[0].is_empty() {
                break;
            }
            boards.shrink_to_fit();
            for &after in &boards {
                for bit in bits(grid.empty_cells(after)) {
                    for (exponent, found) in (1..).zip(&mut found) {
                        let choices = problem.choices(&grid, grid.with_tile(after, bit, exponent));
                        choices
                            .into_iter()
                            .flatten()
                            .for_each(|next| _ = found.insert(next));
                    }
                }
            }
            count += boards.len();
            unsolved.push((sum, boards));
            // Few boards are far past the target's own sum.
            let share = (sum - first_sum) as f32 / (3 << problem.target >> 1) as f32;
            (count <= MOST_SOLVED_BOARDS && goes_on(share.min(1.0))).then_some(())?;
        }
        Some(unsolved)
    }

    fn solve(
        &mut self,
        problem: Problem,
        unsolved: Vec<(u32, Vec<u64>)>,
        mut goes_on: impl FnMut(f32) -> bool,
    ) -> Option<()> {
        let (grid, count) = (Packed::new(problem.size), unsolved.len() as f32);
        let four = f64::from(problem.percent_fours) / 100.0;
        // The next two layers, in a form that is quicker to look up.
        let mut ahead: [FxHashMap<u64, f32>; 2] = Default::default();
        let fill = |table: &mut FxHashMap<u64, f32>, layer: Option<&Layer>| {
            table.clear();
            table.extend(layer.into_iter().flat_map(Layer::entries));
        };
        if let Some((highest, _)) = unsolved.last() {
            fill(&mut ahead[0], self.layers.get(&(highest + 4)));
        }
        for (done, (sum, boards)) in unsolved.into_iter().rev().enumerate() {
            ahead.swap(0, 1);
            fill(&mut ahead[0], self.layers.get(&(sum + 2)));
            let chance = |after: u64| {
                let best_with = |bit: u32, exponent: u8| {
                    let known = &ahead[usize::from(exponent) - 1];
                    let choices = problem.choices(&grid, grid.with_tile(after, bit, exponent));
                    f64::from(choices.map_or(1.0, |all| {
                        all.fold(0.0, |best, next| known[&next].max(best))
                    }))
                };
                let empty = grid.empty_cells(after);
                let on_cell = |bit| (1.0 - four) * best_with(bit, 1) + four * best_with(bit, 2);
                (
                    after,
                    (bits(empty).map(on_cell).sum::<f64>() / f64::from(empty.count_ones())) as f32,
                )
            };
            let layer = self.layers.entry(sum).or_default();
            let mut entries = Vec::from_iter(layer.entries().chain(boards.into_iter().map(chance)));
            entries.sort_unstable_by_key(|&(board, _)| board);
            (layer.boards, layer.chances) = entries.into_iter().unzip();
            goes_on(done as f32 / count).then_some(())?;
        }
        Some(())
    }
}
