//! Plays short runs with a neural network, and gives each afterstate the value that it should have had.
//!
//! A target is the mean over every tile that could appear, so no luck is in it. To that it adds a share of
//! the errors that were found later in the run, as in TD(λ).

use rand::{RngExt, seq::IndexedRandom};
use twenty48::internals::{
    Random,
    boards::{
        Grid, Packed, bits,
        packed::{FULL_NIBBLE, cells_with},
        symmetry::tile_sum,
    },
    evaluation::{
        Evaluator,
        neural::{Neural, NeuralNetwork},
    },
    random,
};

use super::{objective::Objective, par::Par, stages::Stages};
use crate::{
    solvers::demonstration::Demonstration,
    tiles::{persons_path, swapped, with_random_tile},
};

/// An afterstate and its target.
pub type Sample = (u64, f32);

/// The share of the next afterstate's error that a target takes over.
const LAMBDA: f32 = 0.6;
/// A run is cut off after this many moves, so that all stages of a game get their share.
const LONGEST_RUN: usize = 128;
/// The search must also know the moves that greedy play leaves out, so a short run follows some of them.
const DETOURS: f64 = 0.02;
const LONGEST_DETOUR: usize = 4;
/// Runs start from the boards of earlier runs. Each tile that a stage has beyond an easy one's makes it so
/// many times likelier, up to this many tiles.
const PRACTICE: f32 = 2.0;
const MOST_HARD_TILES: i32 = 4;
const BOARDS_A_STAGE: usize = 300;
/// The share of runs that follow a demonstration, and the further share that fades out over the first half of the training.
const SHOWN: [f32; 2] = [0.1, 0.4];
/// The share of runs that start afresh from a tidy board, so that no stage forgets its formation.
const TIDY_STARTS: f64 = 0.02;
/// The share of runs that start with the large tiles as a person might have them, half of those with some
/// astray. The network plays badly in any order that it has not met.
const PERSONS_STARTS: f64 = 0.15;

#[derive(Clone, Copy, PartialEq)]
enum Run {
    /// The network's own game. Only such runs set par, and leave boards for later runs.
    Own,
    /// It began with a demonstration, or on a person's board.
    Borrowed,
    Detour,
}

pub struct SelfPlay {
    objective: Objective,
    grid: Packed,
    stages: Stages<u64>,
    par: Par,
    demonstrations: Vec<Demonstration>,
    random: Random,
}

impl SelfPlay {
    pub fn new(objective: Objective, demonstrations: Vec<Demonstration>) -> Self {
        Self {
            objective,
            grid: Packed::new(objective.features.size),
            stages: Stages::new(objective.stages() as usize, BOARDS_A_STAGE, 1),
            par: Par::default(),
            demonstrations,
            random: random(0x706c_6179),
        }
    }

    /// At least `count` samples. `progress` is the share of the training that is done.
    pub fn samples(&mut self, network: &NeuralNetwork, progress: f32, count: usize) -> Vec<Sample> {
        let shown = SHOWN[0] + SHOWN[1] * (1.0 - 2.0 * progress).max(0.0);
        let mut samples = Vec::new();
        while samples.len() < count {
            let neural = Neural::new(network, self.objective.features);
            let (mut run, kind) = match self.demonstrations.choose(&mut self.random) {
                Some(game) if self.random.random_bool(shown.into()) => {
                    (game.part(LONGEST_RUN, &mut self.random), Run::Borrowed)
                }
                _ => {
                    let (start, kind) = self.start();
                    (Vec::from_iter(self.best(&neural, start).1), kind)
                }
            };
            let detours = self.play_on(&neural, &mut run, kind);
            self.add_targets(&neural, &run, &mut samples);
            for after in detours {
                let mut run = vec![after];
                self.play_on(&neural, &mut run, Run::Detour);
                self.add_targets(&neural, &run, &mut samples);
            }
        }
        samples
    }

    /// A board for a run to start from. Its stage alone decides how likely it is: if its own tiles did,
    /// cluttered boards would leave the most descendants, and crowd out the rest.
    fn start(&mut self) -> (u64, Run) {
        let (objective, size, random) = (self.objective, self.grid.size(), &mut self.random);
        let stage = loop {
            let stage = random.random_range(0..objective.stages());
            let hard_tiles = (stage.count_ones() as i32 - objective.easy_tiles).max(0);
            if random.random::<f32>() < PRACTICE.powi(hard_tiles - MOST_HARD_TILES) {
                break stage;
            }
        };
        let afresh = |path: &[u32], random: &mut Random| {
            (0..4).fold(objective.tidy_board(stage, path), |board, _| {
                with_random_tile(&self.grid, board, random).0
            })
        };
        if random.random_bool(PERSONS_STARTS) {
            let path = persons_path(0..size.cells() as u32, size.rows() as u32, random);
            let board = afresh(&path[..objective.path.len()], random);
            let swaps = random.random_range(0..4usize).saturating_sub(1);
            return (
                (0..swaps).fold(board, |board, _| swapped(board, size.cells(), random)),
                Run::Borrowed,
            );
        }
        match self.stages.of(stage).choose(random) {
            Some(&board) if !random.random_bool(TIDY_STARTS) => (board, Run::Own),
            _ => (afresh(objective.path, random), Run::Own),
        }
    }

    /// The value of the best move and its afterstate, if there is one.
    #[inline(always)]
    fn best(&self, neural: &Neural, board: u64) -> (f32, Option<u64>) {
        let mut best = (0.0, None);
        for (_, after) in self.grid.moves(board) {
            let value = match is_won(after) {
                true => 1.0,
                false => neural.value(&self.grid, after),
            };
            if value > best.0 {
                best = (value, Some(after));
            }
        }
        best
    }

    /// Adds greedy moves to a run. Returns the afterstates that its detours begin with.
    fn play_on(&mut self, neural: &Neural, run: &mut Vec<u64>, kind: Run) -> Vec<u64> {
        let length = if kind == Run::Detour {
            LONGEST_DETOUR
        } else {
            LONGEST_RUN
        };
        let mut detours = Vec::new();
        while let Some(&after) = run.last()
            && run.len() < length
        {
            let (board, tile) = with_random_tile(&self.grid, after, &mut self.random);
            let (value, next) = self.best(neural, board);
            let Some(next) = next.filter(|&next| !is_won(next)) else {
                break;
            };
            run.push(next);
            let other = self.grid.slides(board)[self.random.random_range(0..4)];
            if other != board && other != next && self.random.random_bool(DETOURS) {
                detours.push(other);
            }
            if kind == Run::Own {
                self.par.observe(after, tile, value);
                let stage = self.objective.stage(board);
                if stage > self.objective.stage(after) {
                    self.stages.keep(stage, board, &mut self.random);
                }
            }
        }
        detours
    }

    fn add_targets(&mut self, neural: &Neural, run: &[u64], samples: &mut Vec<Sample>) {
        // The afterstate that followed, its value, and that value's error.
        let mut next: Option<(u64, f32, f32)> = None;
        for &after in run.iter().rev() {
            let later_error = next.map_or(0.0, |(next, value, error)| {
                let par = self.par.passed(after, tile_sum(next) - tile_sum(after));
                if value > par { 0.0 } else { error / par }
            });
            let later = self.next_value(neural, after) + LAMBDA * later_error;
            let (target, value) = (
                self.objective.value(after, later),
                neural.value(&self.grid, after),
            );
            next = Some((after, value, target - value));
            samples.push((after, target.clamp(0.0, 1.0)));
        }
    }

    /// The mean value of the best move after the next tile. Unless the board is crowded, a 4 is tried on one cell alone.
    fn next_value(&mut self, neural: &Neural, after: u64) -> f32 {
        let empty = self.grid.empty_cells(after);
        let for_fours = match empty.count_ones() as usize {
            ..=2 => empty,
            count => {
                1 << bits(empty)
                    .nth(self.random.random_range(0..count))
                    .unwrap_or(0)
            }
        };
        let mean = |cells: u64, exponent: u8| {
            let par = self.par.passed(after, 1 << exponent);
            let value = |bit| {
                let (value, _) = self.best(neural, self.grid.with_tile(after, bit, exponent));
                (value / par).min(1.0)
            };
            bits(cells).map(value).sum::<f32>() / cells.count_ones() as f32
        };
        0.9 * mean(empty, 1) + 0.1 * mean(for_fours, 2)
    }
}

/// Two of the highest tiles cannot merge on a packed board, so they count as a win.
fn is_won(after: u64) -> bool {
    cells_with(after, FULL_NIBBLE).count_ones() > 1
}
