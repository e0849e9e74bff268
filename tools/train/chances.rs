//! The endgames' networks. Each learns from its exact solution, and where that has no value, as when
//! a locked tile has moved, by temporal-difference learning.

use rand::{
    RngExt,
    seq::{IteratorRandom, SliceRandom},
};
use twenty48::internals::{
    Odds, Random,
    boards::{Formation, Grid, Packed, symmetry::tile_sum},
    evaluation::{
        endgame::Endgame,
        perceptron::{PAIRS, Perceptron},
    },
    random,
    search::EndgameSearch,
};

use crate::{
    learning::{perceptron, weights::with_random_tile},
    solvers::endgame::{Solution, opening},
};

const LEARNING_RATE: f32 = 0.06;
/// A target that rests on one random tile is noisy, so it counts for less, and most are skipped.
const UNSOLVED_RATE: f32 = 0.3;
const UNSOLVED_SPACING: u32 = 3;
/// The boards of a run are alike, so this many samples are shuffled.
const BATCH: usize = 100_000;
/// The solution gives up on tiles that add up to much more than the goal, and is too low just before.
const MOST_EXCESS: u32 = 112;
const MOST_TRUSTED_EXCESS: u32 = 48;
/// A run takes any move within up to this share of the best, so that it meets a good player's boards.
const MOST_CARELESSNESS: f32 = 0.03;
/// At one move in so many, the trainer also tries some careless ones, and comes back.
const DETOUR_SPACING: u32 = 5;
const LONGEST_DETOUR: u32 = 16;
const CHECKED_BOARDS: usize = 50_000;

struct Trainer {
    endgame: Endgame,
    solution: Solution,
    grid: Packed,
    network: Perceptron,
    random: Random,
}

/// `moves` is for the endgames from 512 up, and halved for each smaller one.
pub fn train(formation: Formation, moves: u64) -> Vec<u8> {
    let train = |endgame: Endgame| {
        let mut random = random(0x6368_616e_6365);
        let first_sum = endgame.active_inputs(0)[PAIRS].0;
        let mut trainer = Trainer {
            endgame,
            solution: Solution::solve(endgame, MOST_EXCESS, None),
            grid: Packed::default(),
            network: perceptron::untrained(endgame.inputs(), first_sum, &mut random),
            random,
        };
        trainer.train(moves >> 9u8.saturating_sub(endgame.goal));
        let bytes = perceptron::to_bytes(&mut trainer.network);
        trainer.check();
        bytes
    };
    Endgame::all_in(formation).flat_map(train).collect()
}

impl Trainer {
    fn train(&mut self, moves: u64) {
        let (mut played, grid) = (0, self.grid);
        while played < moves {
            let rate = LEARNING_RATE * (1.0 - played as f32 / moves as f32).max(0.01);
            let mut samples = Vec::new();
            while samples.len() < BATCH {
                for board in self.run() {
                    samples.extend(
                        grid.moves(board)
                            .filter_map(|(_, after)| self.sample(after)),
                    );
                    played += 1;
                }
            }
            samples.shuffle(&mut self.random);
            for (after, target, weight) in samples {
                let inputs = self.endgame.active_inputs(after);
                perceptron::correct(&mut self.network, &inputs, target, rate * weight);
            }
        }
    }

    /// The boards of one endgame and its detours.
    fn run(&mut self) -> Vec<u64> {
        let (formation, mut boards) = (self.endgame.formation, Vec::new());
        let mut next = Some(
            opening(formation, &mut self.random) & !formation.cells() | self.endgame.locked_tiles(),
        );
        let carelessness = MOST_CARELESSNESS * self.random.random::<f32>().powi(3);
        while let Some(board) = next {
            boards.push(board);
            if self.random.random_ratio(1, DETOUR_SPACING) {
                let mut detour = self.play(board, f32::MAX);
                for _ in 0..self.random.random_range(1..=LONGEST_DETOUR) {
                    boards.extend(detour);
                    detour = detour.and_then(|board| self.play(board, 0.2));
                }
            }
            next = self.play(board, carelessness);
        }
        boards
    }

    /// The next board. `None` at the end of the endgame.
    fn play(&mut self, board: u64, carelessness: f32) -> Option<u64> {
        // A shift is seldom best, and its value is slow to find.
        let may_shift = !self.endgame.is_in_place(board) || carelessness > 1.0;
        let values = self.grid.slides(board).map(|after| {
            (after != board && (may_shift || self.endgame.is_in_place(after)))
                .then(|| (after, self.value(after)))
        });
        let best = values
            .iter()
            .flatten()
            .fold(0.0, |best, &(_, value)| value.max(best));
        let near = values
            .into_iter()
            .flatten()
            .filter(|&(_, value)| value >= best * (1.0 - carelessness));
        let (after, _) = near.choose(&mut self.random)?;
        (self.endgame.outcome(after).is_none())
            .then(|| with_random_tile(&self.grid, after, &mut self.random).0)
    }

    fn exact(&self, after: u64) -> Option<f32> {
        let locked = self.endgame.formation.cells();
        let is_trusted = self.endgame.is_in_place(after)
            && tile_sum(after & !locked) <= (1 << self.endgame.goal) + MOST_TRUSTED_EXCESS;
        is_trusted.then(|| self.solution.chance(after))
    }

    fn value(&self, after: u64) -> f32 {
        (self.exact(after)).unwrap_or_else(|| self.endgame.estimate(&self.network, after))
    }

    /// The afterstate, its target, and how much that counts.
    fn sample(&mut self, after: u64) -> Option<(u64, f32, f32)> {
        if self.endgame.outcome(after).is_some() {
            return None;
        }
        if let Some(exact) = self.exact(after) {
            return Some((after, exact, 1.0));
        }
        self.random.random_ratio(1, UNSOLVED_SPACING).then(|| {
            let (next, _) = with_random_tile(&self.grid, after, &mut self.random);
            let (replies, share) = self.endgame.replies(next);
            let best = replies.fold(0.0, |best, after| self.value(after).max(best));
            (after, share * best, UNSOLVED_RATE)
        })
    }

    /// Prints how the estimates compare with the solution, on new runs and for moves that it has.
    fn check(&mut self) {
        let runs = std::iter::repeat_with(|| self.run()).flatten();
        let checked = Vec::from_iter(runs.take(CHECKED_BOARDS));
        let mut search = EndgameSearch {
            endgame: self.endgame,
            network: &self.network,
            odds: Odds::new(10),
        };
        let error_on = |&board: &u64| {
            let values = search.values(board);
            let pair = |(index, after): (usize, u64)| Some((self.exact(after)?, values[index]));
            let best = |a: (f32, f32), b: (f32, f32)| (a.0.max(b.0), a.1.max(b.1));
            let (exact, estimate) = self.grid.moves(board).filter_map(pair).reduce(best)?;
            // The engine leaves a hopeless endgame to its other networks.
            (exact >= 0.02 && self.endgame.is_in_place(board)).then(|| (exact - estimate).abs())
        };
        let errors = Vec::from_iter(checked.iter().filter_map(error_on));
        let mean = errors.iter().sum::<f32>() / errors.len() as f32;
        eprintln!(
            "{:?}: mean error {mean:.4} on {} boards",
            self.endgame,
            errors.len()
        );
    }
}
