//! The late network, by temporal-difference learning. The book plays the
//! endgames, so the weights learn what it is worth to reach one.

use rand::{RngExt, SeedableRng};
use twenty48::internals::{
    Random,
    boards::{
        Formation::Block,
        Grid, Packed, Symmetry,
        packed::{FULL_NIBBLE, cells, cells_from, cells_with},
        symmetry::{tile_sum, transpose},
    },
    evaluation::late::{self, Downgrade, FEATURES, LARGE, LENGTH, settled_sum},
    tables::{book::Book, endgame::book_move},
};

use super::weights::{LARGEST_FINE_WEIGHT, Stages, fine_byte, logistic, with_random_tile};

/// The value learnt is the share of coming moves that a board lasts, each discounted by this.
const DISCOUNT: f32 = 0.997;
/// How far a target rests on what really followed, and not on the next board's value.
const LAMBDA: f32 = 0.6;
const LEARNING_RATE: f32 = 1.0 / FEATURES as f32;
/// A stage's weight is corrected far more often than a tuple's.
const STAGE_RATE: f32 = 0.1;
/// Tiles out of place do their harm too late for the learning to see, so they count as a risk at every move.
/// With less for the corner, play can settle on keeping the largest tile in the middle of a side.
const RISK_OUT_OF_CORNER: f32 = 0.0024;
const RISK_OF_LARGE_TILE: f32 = 0.0004;
const RISK_OUT_OF_BLOCK: f32 = 0.0003;
/// A run is cut off after this many moves, so that all stages of a game get their share.
const LONGEST_RUN: usize = 300;
/// Runs start from boards that earlier runs reached, kept by the sum of their tiles in steps of this tile.
const STAGE_TILE: u8 = 8;
const STAGE_SUM: u32 = 1 << STAGE_TILE;
const STAGES: u32 = 65_536 / STAGE_SUM;
/// Those boards are kept this many moves into a stage, when the merges that began it are over.
const KEPT_AT: u32 = 64;
/// A stage gets this share of the practice of one with one more tile from 512 up.
const PRACTICE: f32 = 0.6;
/// The shares of runs that start with the block in order, so that play finds the book, and with
/// two cells swapped, so that it can mend a person's board.
const TIDY_STARTS: f64 = 0.1;
const UNTIDY_STARTS: f64 = 0.05;

#[derive(Clone, Copy)]
struct Afterstate {
    /// Downgraded.
    board: u64,
    tile_sum: u32,
}

#[derive(Clone, Copy)]
struct Weight {
    value: f32,
    /// A weight's learning slows as its squared errors add up, so that rare contents are learnt from a few
    /// visits.
    squared_errors: f32,
}

impl Weight {
    /// Returns how far it moved.
    #[inline(always)]
    fn shift(&mut self, step: f32) -> f32 {
        self.value = (self.value + step).clamp(-LARGEST_FINE_WEIGHT, LARGEST_FINE_WEIGHT);
        step
    }
}

struct Trainer<'a> {
    grid: Packed,
    book: &'a Book,
    weights: Box<[Weight; LENGTH]>,
    stages: Stages<u64>,
    random: Random,
}

/// A signed byte for each weight.
pub fn train(book: &Book, moves: u64) -> Vec<u8> {
    let unseen = Weight {
        value: 0.0,
        squared_errors: 0.01,
    };
    let mut trainer = Trainer {
        grid: Packed::default(),
        book,
        weights: (vec![unseen; LENGTH].try_into().ok()).expect("as many as the network has"),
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
    Vec::from_iter(trainer.weights.iter().map(|weight| fine_byte(weight.value)))
}

/// The large tiles of a stage, in falling order along the rows of the block.
fn tidy_board(stage: u32) -> u64 {
    let places = (0..STAGES.ilog2())
        .rev()
        .filter(|bit| stage >> bit & 1 != 0);
    (places.zip([0, 1, 2, 4, 5, 6, 7, 3]))
        .map(|(bit, cell)| (u64::from(STAGE_TILE) + u64::from(bit)) << (4 * cell))
        .sum()
}

#[inline(always)]
fn risk_of_disorder(board: u64) -> f32 {
    let outside =
        |exponent: u8, mask: u64| (cells_from(board, exponent) & !mask).count_ones() as f32;
    RISK_OUT_OF_CORNER * f32::from(!late::is_cornered(board))
        + RISK_OF_LARGE_TILE * outside(LARGE, const { cells(&Block.larger()) })
        + RISK_OUT_OF_BLOCK * outside(STAGE_TILE, Block.cells())
}

impl Trainer<'_> {
    fn pick(&mut self) -> u64 {
        let random = &mut self.random;
        loop {
            let mut board = self.stages.pick(random);
            if random.random_bool(TIDY_STARTS) {
                board = (0..4).fold(tidy_board(random.random_range(0..STAGES)), |board, _| {
                    with_random_tile(&self.grid, board, random).0
                });
            }
            if random.random_bool(UNTIDY_STARTS) {
                let [first, second] = [8, 12].map(|cells| 4 * random.random_range(0..cells));
                let differing = (board >> first ^ board >> second) & 15;
                board ^= differing << first ^ differing << second;
            }
            let tiles = (settled_sum(tile_sum(board)) / 512).count_ones();
            if random.random::<f32>() < PRACTICE.powi(5 - tiles as i32) {
                return board;
            }
        }
    }

    #[inline(always)]
    fn sum(&self, places: &[usize; FEATURES]) -> f32 {
        places.iter().map(|&place| self.weights[place].value).sum()
    }

    #[inline(always)]
    fn best_slide(&self, board: u64, downgrade: Downgrade) -> Option<u64> {
        let slides = self.grid.slides(board);
        let down_the_side = || Some(book_move(self.book, transpose(board))? ^ 2);
        if let Some(index) = book_move(self.book, board).or_else(down_the_side) {
            return Some(slides[index]);
        }
        let (mut best, mut highest) = (None, f32::MIN);
        for slid in slides.into_iter().filter(|&slid| slid != board) {
            let sum = self.sum(&late::indices(downgrade.apply(slid)));
            if sum > highest {
                (best, highest) = (Some(slid), sum);
            }
        }
        best
    }

    /// Plays greedily. Returns whether the game was lost.
    fn play(&mut self, mut board: u64, run: &mut Vec<Afterstate>) -> bool {
        let layout_of = |board: u64| board & (cells_from(board, STAGE_TILE) * 15);
        let (mut tile_sum, mut layout) = (tile_sum(board), None);
        let mut downgrade = Downgrade::of(board);
        run.clear();
        // Two of the highest tiles cannot merge on a packed board.
        while run.len() < LONGEST_RUN && cells_with(board, FULL_NIBBLE).count_ones() < 2 {
            if layout != Some(layout_of(board)) {
                board = Symmetry::upright(board).apply(board);
                (layout, downgrade) = (Some(layout_of(board)), Downgrade::of(board));
            }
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

    /// Learns from the end of the run backwards, so that each target has the newest values in it.
    fn learn(&mut self, run: &[Afterstate], is_lost: bool, rate: f32) {
        let mut next = is_lost.then_some(0.0);
        for &Afterstate { board, tile_sum } in run.iter().rev() {
            let (places, stage) = (late::indices(board), late::stage_index(tile_sum));
            let mut sum = self.sum(&places) + self.weights[stage].value;
            let value = logistic(sum);
            let target = next.map_or(value, |next| {
                (1.0 - DISCOUNT + DISCOUNT * next) * (1.0 - risk_of_disorder(board))
            });
            // Between plain error and error over the slope, which one surprise would throw too far.
            let error = (target - value) / (value * (1.0 - value) + 0.25);
            for place in places {
                let weight = &mut self.weights[place];
                weight.squared_errors += error * error;
                sum += weight.shift(rate * error / weight.squared_errors.sqrt().sqrt());
            }
            self.weights[stage].shift(STAGE_RATE * rate * error);
            next = Some((1.0 - LAMBDA) * logistic(sum) + LAMBDA * target);
        }
    }
}
