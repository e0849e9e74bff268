//! The weights of an n-tuple network, as they learn.

use twenty48::internals::{
    Size,
    evaluation::{logistic::STEPS_IN_ONE, network::*},
};

/// A weight with less recent error than this has hardly been seen. It is stored as 0.
const LEAST_SEEN: f32 = 2.0;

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
}

impl Tuples {
    #[inline(always)]
    fn for_each_index(&self, board: u64, mut take: impl FnMut(usize)) {
        let contents = read_tuples(board);
        for &tuple in &self.on_board {
            take(self.indices[tuple << 16 | usize::from(contents[tuple])] as usize);
        }
    }
}

pub fn logistic(sum: f32) -> f32 {
    1.0 / (1.0 + (-sum).exp())
}

/// A weight as a file holds it.
fn signed_byte(weight: f32) -> u8 {
    ((weight * STEPS_IN_ONE).round() as i8).cast_unsigned()
}

impl Weights {
    pub fn new(size: Size, sets: usize) -> Self {
        let (indices, set_length) = weight_indices(size);
        let on_board =
            Vec::from_iter((0..TUPLES).filter(|tuple| indices[tuple << 16] != NO_WEIGHT));
        Self {
            tuples: Tuples { indices, on_board },
            set_length,
            weights: vec![Weight::default(); set_length * sets],
        }
    }

    /// A signed byte for each weight.
    pub fn to_bytes(&self) -> Vec<u8> {
        let stored = |weight: &Weight| match weight.unsigned_error < LEAST_SEEN {
            true => 0,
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
            self.tuples.on_board.len(),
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
