//! What the trainers of packed boards share: weights that learn, and boards to start runs from.

use rand::RngExt;
use twenty48::internals::{
    Random, Size,
    boards::{Grid, Packed},
    evaluation::{
        logistic::{FINE_STEPS_IN_A_STEP, STEPS_IN_ONE, fine_steps},
        long_tuples,
        network::*,
    },
};

const BOARDS_A_STAGE: usize = 2000;
/// A weight with less recent error than this has hardly been seen. It is stored as 0.
const LEAST_SEEN: f32 = 2.0;
/// About the most that a byte holds on the fine scale.
pub const LARGEST_FINE_WEIGHT: f32 = 2.46;

#[derive(Clone, Copy, Default)]
struct Weight {
    value: f32,
    /// Fading sums of its errors and of their sizes. Errors that cancel out slow its learning.
    error: f32,
    unsigned_error: f32,
}

pub struct Weights {
    tuples: Tuples,
    set_length: usize,
    weights: Vec<Weight>,
}

struct Tuples {
    /// The index of each content's weight.
    indices: Vec<u32>,
    on_board: Vec<usize>,
    /// Where the weights of the long tuples begin, if there are any.
    first_long: Option<usize>,
}

impl Tuples {
    #[inline(always)]
    fn for_each_index(&self, board: u64, mut take: impl FnMut(usize)) {
        let contents = read_tuples(board);
        for &tuple in &self.on_board {
            take(self.indices[tuple << 16 | usize::from(contents[tuple])] as usize);
        }
        if let Some(first) = self.first_long {
            long_tuples::indices(board)
                .into_iter()
                .for_each(|index| take(first + index));
        }
    }

    fn count(&self) -> usize {
        self.on_board.len() + self.first_long.map_or(0, |_| long_tuples::READINGS)
    }
}

pub fn logistic(sum: f32) -> f32 {
    1.0 / (1.0 + (-sum).exp())
}

/// A weight as a file holds it.
fn signed_byte(weight: f32) -> u8 {
    ((weight * STEPS_IN_ONE).round() as i8).cast_unsigned()
}

/// The nearest on the fine scale.
pub fn fine_byte(weight: f32) -> u8 {
    let steps = (weight * STEPS_IN_ONE * FINE_STEPS_IN_A_STEP as f32) as i32;
    let nearest = (-i8::MAX..=i8::MAX).min_by_key(|&byte| fine_steps(byte).abs_diff(steps));
    nearest.unwrap_or(0).cast_unsigned()
}

impl Weights {
    pub fn new(size: Size, sets: usize) -> Self {
        let (indices, set_length) = weight_indices(size);
        let on_board =
            Vec::from_iter((0..TUPLES).filter(|tuple| indices[tuple << 16] != NO_WEIGHT));
        Self {
            tuples: Tuples {
                indices,
                on_board,
                first_long: None,
            },
            set_length,
            weights: vec![Weight::default(); set_length * sets],
        }
    }

    pub fn with_long_tuples(sets: usize) -> Self {
        let mut all = Self::new(Size::THREE_BY_FOUR, sets);
        all.tuples.first_long = Some(all.set_length);
        all.set_length += long_tuples::LENGTH;
        all.weights.resize(all.set_length * sets, Weight::default());
        all
    }

    /// A signed byte for each weight.
    pub fn to_bytes(&self) -> Vec<u8> {
        let stored = |weight: &Weight| match weight.unsigned_error < LEAST_SEEN {
            true => 0,
            false if self.tuples.first_long.is_some() => fine_byte(weight.value),
            false => signed_byte(weight.value),
        };
        self.weights.iter().map(stored).collect()
    }

    #[inline(always)]
    pub fn sum(&self, set: usize, board: u64) -> f32 {
        let (weights, mut sum) = (&self.weights[set * self.set_length..], 0.0);
        self.tuples
            .for_each_index(board, |index| sum += weights[index].value);
        sum
    }

    /// Moves a board's weights against their error, and `sum` with them.
    #[inline(always)]
    pub fn correct(&mut self, set: usize, board: u64, error: f32, rate: f32, sum: &mut f32) {
        let (weights, count) = (
            &mut self.weights[set * self.set_length..],
            self.tuples.count(),
        );
        self.tuples.for_each_index(board, |index| {
            let weight = &mut weights[index];
            weight.error = weight.error * 0.999 + error;
            weight.unsigned_error = weight.unsigned_error * 0.999 + error.abs();
            let agreement = (weight.error.abs() / (weight.unsigned_error + 1e-9)).max(0.02);
            let step = rate * agreement * error / count as f32;
            weight.value += step;
            *sum += step;
        });
    }
}

/// Boards that earlier runs reached, kept by their stage of the game.
pub struct Stages<T>(Vec<Vec<T>>);

impl<T: Copy> Stages<T> {
    pub fn new(count: usize, opening: T) -> Self {
        let mut stages = vec![Vec::new(); count];
        stages[0].push(opening);
        Self(stages)
    }

    pub fn pick(&self, random: &mut Random) -> T {
        loop {
            let stage = &self.0[random.random_range(0..self.0.len())];
            if !stage.is_empty() {
                return stage[random.random_range(0..stage.len())];
            }
        }
    }

    pub fn keep(&mut self, stage: u32, board: T, random: &mut Random) {
        match self.0.get_mut(stage as usize) {
            Some(stage) if stage.len() < BOARDS_A_STAGE => stage.push(board),
            Some(stage) => stage[random.random_range(0..BOARDS_A_STAGE)] = board,
            None => {}
        }
    }
}

/// The board with its new tile, and that tile's value.
#[inline(always)]
pub fn with_random_tile(grid: &Packed, board: u64, random: &mut Random) -> (u64, u32) {
    let mut empty = grid.empty_cells(board);
    for _ in 0..random.random_range(0..empty.count_ones()) {
        empty &= empty - 1;
    }
    let exponent = 1 + u64::from(random.random_ratio(1, 10));
    (board | exponent << empty.trailing_zeros(), 1 << exponent)
}
