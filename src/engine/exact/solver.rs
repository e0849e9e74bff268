//! The exact chance of making a tile on 2×4 and 3×3, by visiting every board on the way there.
//!
//! A new tile adds 2 or 4 to the sum of the tiles, so afterstates fall into layers by their sum. They are
//! found from the lowest layer up, and solved from the highest down.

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

/// An entry is a board's nine cells and then its chance, in one word, so that entries sort by their boards.
const CHANCE_BITS: u32 = 28;
const CERTAIN: u64 = (1 << CHANCE_BITS) - 1;

#[derive(Clone, Copy, PartialEq)]
pub struct Problem {
    pub size: Size,
    pub percent_fours: u8,
    /// An exponent, above that of any tile on the board.
    pub target: u8,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Unsolved {
    Stopped,
    TooManyBoards,
}

/// The solver keeps what it has solved of its latest problem, so the later boards of a game cost nothing.
#[derive(Default)]
pub struct Solver {
    problem: Option<Problem>,
    /// The sorted entries of canonical afterstates, by the sum of their tiles.
    layers: BTreeMap<u32, Vec<u64>>,
}

impl Problem {
    /// The canonical afterstates of a board. `None` if one of them wins.
    #[inline(always)]
    fn choices(self, grid: &Packed, board: u64) -> Option<impl Iterator<Item = u64>> {
        let slides = grid.slides(board);
        let legal = slides.into_iter().filter(move |&after| after != board);
        (slides
            .iter()
            .all(|&after| cells_with(after, self.target) == 0))
        .then(|| legal.map(move |after| canonical(after, self.size)))
    }

    /// The entry of a canonical afterstate, with no chance yet.
    fn entry(self, after: u64) -> u64 {
        let width = 4 * self.size.landscape().columns();
        (0..3)
            .map(|y| (after >> (16 * y) & 0xffff) << (width * y))
            .sum::<u64>()
            << CHANCE_BITS
    }

    fn board(self, entry: u64) -> u64 {
        let (width, cells) = (4 * self.size.landscape().columns(), entry >> CHANCE_BITS);
        (0..3)
            .map(|y| (cells >> (width * y) & ((1 << width) - 1)) << (16 * y))
            .sum()
    }
}

impl Solver {
    /// The chance of an afterstate that has been solved, with perfect play.
    pub fn chance(&self, after: u64) -> Option<f32> {
        let (problem, layer) = (self.problem?, self.layers.get(&tile_sum(after))?);
        let key = problem.entry(canonical(after, problem.size));
        let place = layer.binary_search_by_key(&key, |entry| entry & !CERTAIN);
        Some(((layer[place.ok()?] & CERTAIN) as f64 / CERTAIN as f64) as f32)
    }

    /// Solves every afterstate that can follow from a board. `on_progress` is given the share that is
    /// done, and returns whether to go on.
    pub fn solve(
        &mut self,
        problem: Problem,
        board: u64,
        mut on_progress: impl FnMut(f32) -> bool,
    ) -> Result<(), Unsolved> {
        if self.problem.replace(problem) != Some(problem) {
            self.layers.clear();
        }
        let unsolved = match self.explore(problem, board, |share| on_progress(share / 2.0)) {
            // What was kept from other games may be all that is in the way.
            Err(Unsolved::TooManyBoards) if !self.layers.is_empty() => {
                self.layers.clear();
                return self.solve(problem, board, on_progress);
            }
            found => found?,
        };
        self.work_back(problem, unsolved, |share| on_progress(0.5 + share / 2.0))
    }

    /// The entry of every unsolved afterstate that can follow from a board, by its sum.
    fn explore(
        &self,
        problem: Problem,
        board: u64,
        mut on_progress: impl FnMut(f32) -> bool,
    ) -> Result<Vec<(u32, Vec<u64>)>, Unsolved> {
        let (size, first_sum) = (problem.size.landscape(), tile_sum(board));
        let first = (Packed::new(problem.size).slides(board).into_iter())
            .filter(|&after| after != board && cells_with(after, problem.target) == 0)
            .map(|after| canonical(after, problem.size));
        let mut found: [FxHashSet<u64>; 2] = [first.collect(), FxHashSet::default()];
        let (problem, grid, mut unsolved) =
            (Problem { size, ..problem }, Packed::new(size), Vec::new());
        let mut count: usize = self.layers.values().map(Vec::len).sum();
        for sum in (first_sum..).step_by(2) {
            let solved = self.layers.get(&sum).map_or(&[][..], Vec::as_slice);
            let is_new = |key: &u64| {
                solved
                    .binary_search_by_key(key, |entry| entry & !CERTAIN)
                    .is_err()
            };
            let mut entries = Vec::from_iter(
                found[0]
                    .drain()
                    .map(|after| problem.entry(after))
                    .filter(is_new),
            );
            found.swap(0, 1);
            if entries.is_empty() && found[0].is_empty() {
                break;
            }
            entries.shrink_to_fit();
            for after in entries.iter().map(|&entry| problem.board(entry)) {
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
            count += entries.len();
            unsolved.push((sum, entries));
            // Few boards are far past the target's own sum.
            let share = (sum - first_sum) as f32 / (3 << problem.target >> 1) as f32;
            if count > MOST_SOLVED_BOARDS {
                return Err(Unsolved::TooManyBoards);
            }
            on_progress(share.min(1.0))
                .then_some(())
                .ok_or(Unsolved::Stopped)?;
        }
        Ok(unsolved)
    }

    fn work_back(
        &mut self,
        problem: Problem,
        unsolved: Vec<(u32, Vec<u64>)>,
        mut on_progress: impl FnMut(f32) -> bool,
    ) -> Result<(), Unsolved> {
        let (size, count) = (problem.size.landscape(), unsolved.len() as f32);
        let (problem, grid) = (Problem { size, ..problem }, Packed::new(size));
        let fours = u64::from(problem.percent_fours);
        // The next two layers, in a form that is quicker to look up.
        let mut ahead: [FxHashMap<u64, u64>; 2] = Default::default();
        let fill = |table: &mut FxHashMap<u64, u64>, layer: Option<&Vec<u64>>| {
            table.clear();
            let entries = layer.into_iter().flatten();
            table.extend(entries.map(|&entry| (problem.board(entry), entry & CERTAIN)));
        };
        if let Some((highest, _)) = unsolved.last() {
            fill(&mut ahead[0], self.layers.get(&(highest + 4)));
        }
        for (done, (sum, mut entries)) in unsolved.into_iter().rev().enumerate() {
            ahead.swap(0, 1);
            fill(&mut ahead[0], self.layers.get(&(sum + 2)));
            for entry in &mut entries {
                let after = problem.board(*entry);
                let best_with = |bit: u32, exponent: u8| {
                    let known = &ahead[usize::from(exponent) - 1];
                    let choices = problem.choices(&grid, grid.with_tile(after, bit, exponent));
                    choices.map_or(CERTAIN, |all| {
                        all.fold(0, |best, next| known[&next].max(best))
                    })
                };
                let empty = grid.empty_cells(after);
                let on_cell = |bit| (100 - fours) * best_with(bit, 1) + fours * best_with(bit, 2);
                *entry |=
                    bits(empty).map(on_cell).sum::<u64>() / (100 * u64::from(empty.count_ones()));
            }
            let layer = self.layers.entry(sum).or_default();
            entries.reserve_exact(layer.len());
            entries.append(layer);
            entries.sort_unstable();
            *layer = entries;
            on_progress(done as f32 / count)
                .then_some(())
                .ok_or(Unsolved::Stopped)?;
        }
        Ok(())
    }
}
