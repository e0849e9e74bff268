//! The weights for 3×3 and 4×4, by temporal-difference learning.

use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};
use twenty48::internals::{network::*, packed::Grid};

/// The value learnt is the number of moves left, each discounted by this.
const DISCOUNT: f32 = 0.999;
const LEARNING_RATE: f32 = 0.3;
/// A run is cut off after this many moves, so that all stages of a game get their share.
const LONGEST_RUN: usize = 700;
/// Runs start from boards that earlier runs reached, kept by the sum of their tiles.
const STAGES: usize = 70;
const BOARDS_A_STAGE: usize = 2000;
/// A weight with less recent error than this has hardly been seen. It is stored as 0.
const LEAST_SEEN: f32 = 2.0;

#[derive(Clone, Copy, Default)]
struct Weight {
    value: f32,
    /// Fading sums of its errors and of their sizes. Errors that cancel out slow its learning.
    error: f32,
    unsigned_error: f32,
}

#[derive(Clone, Copy)]
struct Moment {
    board: u64,
    tile_sum: u32,
}

struct Tuner<const N: usize> {
    grid: Grid<N>,
    places: Vec<u32>,
    phase_length: usize,
    weights: Vec<Weight>,
    /// The logarithm of the moves left to a comfortable board, by the sum of its tiles. It spares
    /// the weights from learning that, and no choice between moves depends on it.
    scales: Vec<f32>,
    stages: Vec<Vec<Moment>>,
    random: Xoshiro256PlusPlus,
}

/// A signed byte for each weight.
pub fn tune<const N: usize>(moves: u64) -> Vec<u8> {
    Tuner::<N>::new().tune(moves)
}

fn squash(sum: f32) -> f32 {
    1.0 / (1.0 + (-sum).exp())
}

impl<const N: usize> Tuner<N> {
    /// How far a target rests on what really followed, and not on the next board's value.
    const LAMBDA: f32 = if N == 3 { 0.3 } else { 0.8 };
    /// Too low a first guess at the moves left drives weights past what a byte holds.
    const FIRST_SCALE: f32 = if N == 3 { 600.0 } else { 1024.0 };
    const STAGE_SUM: u32 = 2 * large_tile(N);
    const SCALE_SUM: u32 = large_tile(N) / 16;

    fn new() -> Self {
        let places = weight_places::<N>();
        let phase_length = places
            .iter()
            .filter(|&&place| place != u32::MAX)
            .max()
            .unwrap()
            + 1;
        let mut stages = vec![Vec::new(); STAGES];
        stages[0].push(Moment {
            board: 1,
            tile_sum: 2,
        });
        Self {
            grid: Grid::default(),
            places,
            phase_length: phase_length as usize,
            weights: vec![Weight::default(); phase_length as usize * PHASES],
            scales: vec![Self::FIRST_SCALE.ln(); 4096],
            stages,
            random: Xoshiro256PlusPlus::seed_from_u64(0x7475_6e65),
        }
    }

    fn tune(mut self, moves: u64) -> Vec<u8> {
        let (mut played, mut run) = (0, Vec::new());
        while played < moves {
            let stage = &self.stages[self.random.random_range(0..STAGES)];
            if stage.is_empty() {
                continue;
            }
            let start = stage[self.random.random_range(0..stage.len())];
            let is_lost = self.play(start, &mut run);
            played += run.len() as u64 + 1;
            let share_left = 1.0 - played as f32 / moves as f32;
            self.learn(&run, is_lost, LEARNING_RATE * share_left.max(0.02));
        }
        let stored = |weight: &Weight| match weight.unsigned_error < LEAST_SEEN {
            true => 0,
            false => ((weight.value * STEPS_IN_ONE).round() as i8).cast_unsigned(),
        };
        self.weights.iter().map(stored).collect()
    }

    #[inline(always)]
    fn indices(&self, moment: Moment) -> [usize; MOST_PATTERNS] {
        let (first, contents) = (
            phase(N, moment.tile_sum) * self.phase_length,
            read_patterns::<N>(moment.board),
        );
        std::array::from_fn(|pattern| match pattern < patterns(N) {
            true => first + self.places[pattern << 16 | usize::from(contents[pattern])] as usize,
            false => 0,
        })
    }

    #[inline(always)]
    fn sum(&self, moment: Moment) -> f32 {
        let indices = self.indices(moment);
        indices[..patterns(N)]
            .iter()
            .map(|&index| self.weights[index].value)
            .sum()
    }

    /// Plays greedily, noting each board after its slide. Returns whether the game was lost.
    fn play(&mut self, mut now: Moment, run: &mut Vec<Moment>) -> bool {
        run.clear();
        while run.len() < LONGEST_RUN {
            let open = self
                .grid
                .slides(now.board)
                .into_iter()
                .filter(|&slid| slid != now.board);
            let valued = open.map(|board| (self.sum(Moment { board, ..now }), board));
            let Some((_, board)) = valued.max_by(|a, b| a.0.total_cmp(&b.0)) else {
                return true;
            };
            run.push(Moment { board, ..now });

            let mut empty = Grid::<N>::empty_cells(board);
            for _ in 0..self.random.random_range(0..empty.count_ones()) {
                empty &= empty - 1;
            }
            let exponent = 1 + u64::from(self.random.random_ratio(1, 10));
            let stage_before = now.tile_sum / Self::STAGE_SUM;
            now = Moment {
                board: board | exponent << empty.trailing_zeros(),
                tile_sum: now.tile_sum + (1 << exponent),
            };
            if now.tile_sum / Self::STAGE_SUM > stage_before {
                self.keep(now);
            }
        }
        false
    }

    fn keep(&mut self, moment: Moment) {
        match self
            .stages
            .get_mut((moment.tile_sum / Self::STAGE_SUM) as usize)
        {
            Some(stage) if stage.len() < BOARDS_A_STAGE => stage.push(moment),
            Some(stage) => stage[self.random.random_range(0..BOARDS_A_STAGE)] = moment,
            None => {}
        }
    }

    /// From the end of the run backwards, so that each target has the newest values in it.
    fn learn(&mut self, run: &[Moment], is_lost: bool, rate: f32) {
        let mut target = is_lost.then_some(1.0);
        for &moment in run.iter().rev() {
            let bucket = (moment.tile_sum / Self::SCALE_SUM) as usize;
            let (mut sum, scale) = (self.sum(moment), self.scales[bucket].exp());
            let value = squash(sum) * scale;
            let outcome = target.unwrap_or(value);

            self.scales[bucket] +=
                rate * 0.02 * ((outcome - value) / value.max(scale * 0.3)).clamp(-1.0, 1.0);
            // Four is one over the squashing's steepest slope.
            let error = 4.0 * ((outcome - value) / scale).min(1.0);
            for &index in &self.indices(moment)[..patterns(N)] {
                let weight = &mut self.weights[index];
                weight.error = weight.error * 0.999 + error;
                weight.unsigned_error = weight.unsigned_error * 0.999 + error.abs();
                let agreement = (weight.error.abs() / (weight.unsigned_error + 1e-9)).max(0.02);
                let step = rate * agreement * error / patterns(N) as f32;
                weight.value += step;
                sum += step;
            }
            target = Some(
                1.0 + DISCOUNT
                    * ((1.0 - Self::LAMBDA) * squash(sum) * scale + Self::LAMBDA * outcome),
            );
        }
    }
}
