//! The late network, by temporal-difference learning. The book plays the
//! endgames, so the weights learn what it is worth to reach one.

use rand::{RngExt, SeedableRng};
use twenty48::internals::{
    Random,
    boards::{Grid, Packed, Symmetry, symmetry::tile_sum},
    evaluation::late::{self, Downgrade, LENGTH, misplaced_tiles, settled_sum},
    tables::{book::Book, endgame::book_move},
};

use super::weights::{Stages, logistic, signed_byte, with_random_tile};

/// The value learnt is the share of coming moves that a board lasts, each discounted by this.
const DISCOUNT: f32 = 0.997;
/// How far a target rests on what really followed, and not on the next board's value.
const LAMBDA: f32 = 0.85;
const LEARNING_RATE: f32 = 0.015;
/// A stage's weight is corrected far more often than a tuple's.
const STAGE_RATE: f32 = 0.1;
/// Large tiles out of place do their harm too late for the learning to see, so each is counted as
/// this risk at every move.
const MISPLACED_RISK: f32 = 0.0003;
/// A run is cut off after this many moves, so that all stages of a game get their share.
const LONGEST_RUN: usize = 300;
/// Runs start from boards that earlier runs reached, kept by the sum of their tiles in these steps.
const STAGE_SUM: u32 = 256;
const STAGES: u32 = 32_768 / STAGE_SUM;
/// They are kept this far into a stage, when the merges that began it are over.
const KEPT_AT: u32 = 64;
/// A stage gets this share of the practice of one with one more tile from 512 up.
const PRACTICE: f32 = 0.6;

#[derive(Clone, Copy)]
struct Afterstate {
    /// Downgraded.
    board: u64,
    tile_sum: u32,
}

struct Trainer<'a> {
    grid: Packed,
    book: &'a Book,
    weights: Vec<f32>,
    stages: Stages<u64>,
    random: Random,
}

/// A signed byte for each weight.
pub fn train(book: &Book, moves: u64) -> Vec<u8> {
    let mut trainer = Trainer {
        grid: Packed::default(),
        book,
        weights: vec![0.0; LENGTH],
        stages: Stages::new(STAGES as usize, 1),
        random: Random::seed_from_u64(0x6c61_7465),
    };
    let (mut played, mut run) = (0, Vec::new());
    while played < moves {
        let start = trainer.pick();
        let is_lost = trainer.play(start, &mut run);
        played += run.len() as u64 + 1;
        let share_left = 1.0 - played as f32 / moves as f32;
        trainer.learn(&run, is_lost, LEARNING_RATE * share_left.max(0.02));
    }
    trainer.weights.into_iter().map(signed_byte).collect()
}

impl Trainer<'_> {
    fn pick(&mut self) -> u64 {
        loop {
            let board = self.stages.pick(&mut self.random);
            let tiles = (settled_sum(tile_sum(board)) / 512).count_ones();
            if self.random.random::<f32>() < PRACTICE.powi(5 - tiles as i32) {
                return board;
            }
        }
    }

    #[inline(always)]
    fn sum(&self, board: u64) -> f32 {
        let places = late::indices(board);
        places.iter().map(|&place| self.weights[place]).sum()
    }

    #[inline(always)]
    fn best_slide(&self, board: u64, downgrade: Downgrade) -> Option<u64> {
        let slides = self.grid.slides(board);
        if let Some(index) = book_move(self.book, board) {
            return Some(slides[index]);
        }
        let (mut best, mut highest) = (None, f32::MIN);
        for slid in slides.into_iter().filter(|&slid| slid != board) {
            let sum = self.sum(downgrade.apply(slid));
            if sum > highest {
                (best, highest) = (Some(slid), sum);
            }
        }
        best
    }

    /// Plays greedily. Returns whether the game was lost.
    fn play(&mut self, mut board: u64, run: &mut Vec<Afterstate>) -> bool {
        let mut tile_sum = tile_sum(board);
        run.clear();
        while run.len() < LONGEST_RUN {
            board = Symmetry::upright(board).apply(board);
            let downgrade = Downgrade::of(board);
            let Some(slid) = self.best_slide(board, downgrade) else {
                return true;
            };
            run.push(Afterstate {
                board: downgrade.apply(slid),
                tile_sum,
            });

            let tile;
            (board, tile) = with_random_tile(&self.grid, slid, &mut self.random);
            tile_sum += tile;
            if (KEPT_AT..KEPT_AT + tile).contains(&(tile_sum % STAGE_SUM)) {
                (self.stages).keep(tile_sum / STAGE_SUM, board, &mut self.random);
            }
        }
        false
    }

    /// From the end of the run backwards, so that each target has the newest values in it.
    fn learn(&mut self, run: &[Afterstate], is_lost: bool, rate: f32) {
        let mut next = is_lost.then_some(0.0);
        for &Afterstate { board, tile_sum } in run.iter().rev() {
            let stage = late::stage_index(tile_sum);
            let value = logistic(self.sum(board) + self.weights[stage]);
            let target = next.map_or(value, |next| {
                (1.0 - DISCOUNT + DISCOUNT * next)
                    * (1.0 - MISPLACED_RISK * misplaced_tiles(board) as f32)
            });
            // Between plain error and error over the slope, which one surprise would throw too far.
            let slope = value * (1.0 - value);
            let step = rate * (target - value) / (slope + 0.25);
            let places = late::indices(board);
            places.iter().for_each(|&place| self.weights[place] += step);
            self.weights[stage] += STAGE_RATE * step;
            let corrected = value + slope * step * places.len() as f32;
            next = Some((1.0 - LAMBDA) * corrected + LAMBDA * target);
        }
    }
}
