//! The general networks, by temporal-difference learning.

use rand::{SeedableRng, rngs::Xoshiro256PlusPlus};
use twenty48::internals::{
    Size,
    boards::{Grid, Packed},
    evaluation::general::{PHASES, TrainingSetup},
};

use super::{
    stages::Stages,
    weights::{Weights, logistic},
};
use crate::tiles::with_random_tile;

/// The value learnt is the number of moves left, each discounted by this.
const DISCOUNT: f32 = 0.999;
const LEARNING_RATE: f32 = 0.3;
/// A run is cut off after this many moves, so that all stages of a game get their share.
const LONGEST_RUN: usize = 700;
/// Runs start from boards that earlier runs reached, kept by the sum of their tiles.
const STAGES: usize = 70;

#[derive(Clone, Copy)]
struct Afterstate {
    board: u64,
    tile_sum: u32,
}

struct Trainer {
    grid: Packed,
    training: TrainingSetup,
    /// How far a target rests on what really followed, and not on the next board's value.
    lambda: f32,
    weights: Weights,
    /// The logarithm of the moves left to a comfortable board, by the sum of its tiles. It spares
    /// the weights from learning that, and no choice between moves depends on it.
    scales: Vec<f32>,
    stages: Stages<Afterstate>,
    random: Xoshiro256PlusPlus,
}

/// A signed byte for each weight.
pub fn train(size: Size, moves: u64) -> Vec<u8> {
    Trainer::new(size).train(moves)
}

impl Trainer {
    fn new(size: Size) -> Self {
        // Too low a first guess at the moves left drives weights past what a byte holds.
        let (lambda, first_scale): (f32, f32) = match size {
            Size::FOUR_BY_FOUR => (0.8, 1024.0),
            Size::THREE_BY_FOUR => (0.5, 1024.0),
            _ => (0.3, 600.0),
        };
        let opening = Afterstate {
            board: 1,
            tile_sum: 2,
        };
        Self {
            grid: Packed::new(size),
            training: TrainingSetup::on(size).expect("a size that can be packed"),
            lambda,
            weights: Weights::new(size, PHASES),
            scales: vec![first_scale.ln(); 4096],
            stages: Stages::new(STAGES, 2000, opening),
            random: Xoshiro256PlusPlus::seed_from_u64(0x7475_6e65),
        }
    }

    fn train(mut self, moves: u64) -> Vec<u8> {
        let (mut played, mut run) = (0, Vec::new());
        while played < moves {
            let start = self.stages.pick(&mut self.random);
            let is_lost = self.play(start, &mut run);
            played += run.len() as u64 + 1;
            let share_left = 1.0 - played as f32 / moves as f32;
            self.learn(&run, is_lost, LEARNING_RATE * share_left.max(0.02));
        }
        self.weights.to_bytes()
    }

    #[inline(always)]
    fn sum(&self, afterstate: Afterstate) -> f32 {
        self.weights
            .sum(self.training.phase(afterstate.tile_sum), afterstate.board)
    }

    /// Plays greedily, noting each board after its slide. Returns whether the game was lost.
    fn play(&mut self, mut now: Afterstate, run: &mut Vec<Afterstate>) -> bool {
        run.clear();
        let stage_sum = 2 * self.training.large_tile;
        while run.len() < LONGEST_RUN {
            let open = self
                .grid
                .slides(now.board)
                .into_iter()
                .filter(|&slid| slid != now.board);
            let valued = open.map(|board| (self.sum(Afterstate { board, ..now }), board));
            let Some((_, board)) = valued.max_by(|a, b| a.0.total_cmp(&b.0)) else {
                return true;
            };
            run.push(Afterstate { board, ..now });

            let stage_before = now.tile_sum / stage_sum;
            let (board, value) = with_random_tile(&self.grid, board, &mut self.random);
            let tile_sum = now.tile_sum + value;
            now = Afterstate { board, tile_sum };
            if tile_sum / stage_sum > stage_before {
                (self.stages).keep(tile_sum / stage_sum, now, &mut self.random);
            }
        }
        false
    }

    /// Learns from the end of the run backwards, so that each target has the newest values in it.
    fn learn(&mut self, run: &[Afterstate], is_lost: bool, rate: f32) {
        let mut target = is_lost.then_some(1.0);
        for &afterstate in run.iter().rev() {
            let bucket = (afterstate.tile_sum * 16 / self.training.large_tile) as usize;
            let (mut sum, scale) = (self.sum(afterstate), self.scales[bucket].exp());
            let value = logistic(sum) * scale;
            let outcome = target.unwrap_or(value);

            self.scales[bucket] +=
                rate * 0.02 * ((outcome - value) / value.max(scale * 0.3)).clamp(-1.0, 1.0);
            // Four is one over the logistic function's steepest slope.
            let error = 4.0 * ((outcome - value) / scale).min(1.0);
            let set = self.training.phase(afterstate.tile_sum);
            self.weights
                .correct(set, afterstate.board, error, rate, &mut sum);
            target = Some(
                1.0 + DISCOUNT
                    * ((1.0 - self.lambda) * logistic(sum) * scale + self.lambda * outcome),
            );
        }
    }
}
