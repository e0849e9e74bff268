//! A neural network with two hidden layers, and many inputs of which only a few are on at a time.
//!
//! For its size it is far more precise than tuples, and ten times slower.

use super::logistic::{Logistic, STEPS_IN_ONE};
use crate::engine::boards::bits;

pub const FIRST_LAYER: usize = 64;
pub const SECOND_LAYER: usize = 32;
/// A stored weight is two bytes, in steps of one over this.
pub const WEIGHT_STEPS: f32 = 256.0;
/// A coarse weight is one byte, in steps of one over this. Such a file is a much smaller download.
pub const COARSE_STEPS: f32 = 16.0;

/// The pairs of neighbouring cells on 4×4.
pub const PAIRS: usize = 24;

/// The index of an input that is on, and how strongly, from 0 to 1.
pub type Input = (usize, f32);

pub struct Perceptron {
    pub of_inputs: Vec<[f32; FIRST_LAYER]>,
    pub of_first: [[f32; SECOND_LAYER]; FIRST_LAYER],
    pub biases: [f32; SECOND_LAYER],
    pub of_second: [f32; SECOND_LAYER],
}

impl Perceptron {
    /// `None` if `weights` ends too soon.
    pub fn new(inputs: usize, weights: &mut impl Iterator<Item = f32>) -> Option<Self> {
        let mut network = Self {
            of_inputs: vec![[0.0; _]; inputs],
            of_first: [[0.0; _]; _],
            biases: [0.0; _],
            of_second: [0.0; _],
        };
        for weight in network.weights() {
            *weight = weights.next()?;
        }
        Some(network)
    }

    /// Reads networks with these numbers of inputs. `None` unless they take up the bytes exactly.
    pub fn read_all(inputs: impl IntoIterator<Item = usize>, bytes: &[u8]) -> Option<Vec<Self>> {
        let mut weights = stored_weights(bytes);
        let networks = (inputs.into_iter())
            .map(|inputs| Self::new(inputs, &mut weights))
            .collect::<Option<_>>()?;
        (weights.next().is_none() && bytes.len().is_multiple_of(2)).then_some(networks)
    }

    /// Reads one network, whose inputs have coarse weights.
    pub fn read_coarse(bytes: &[u8]) -> Option<Self> {
        let later_bytes = 2 * (FIRST_LAYER + 2) * SECOND_LAYER;
        let (of_inputs, later) = bytes.split_at(bytes.len().checked_sub(later_bytes)?);
        of_inputs.len().is_multiple_of(FIRST_LAYER).then_some(())?;
        let coarse = (of_inputs.iter()).map(|byte| f32::from(byte.cast_signed()) / COARSE_STEPS);
        Self::new(
            of_inputs.len() / FIRST_LAYER,
            &mut coarse.chain(stored_weights(later)),
        )
    }

    pub fn weights(&mut self) -> impl Iterator<Item = &mut f32> {
        (self.of_inputs.iter_mut().flatten())
            .chain(self.of_first.iter_mut().flatten())
            .chain(&mut self.biases)
            .chain(&mut self.of_second)
    }

    /// The output, as a chance from 0 to 1.
    #[inline(always)]
    pub fn chance(&self, inputs: &[Input]) -> f32 {
        let (.., output) = self.run(inputs);
        Logistic::default().of((output.clamp(-30.0, 30.0) * STEPS_IN_ONE).round() as i32)
    }

    /// The sums of both layers, and the output.
    #[inline(always)]
    pub fn run(&self, inputs: &[Input]) -> ([f32; FIRST_LAYER], [f32; SECOND_LAYER], f32) {
        let (mut first, mut second) = ([0.0; FIRST_LAYER], self.biases);
        for &(input, strength) in inputs {
            add(&mut first, &self.of_inputs[input], strength);
        }
        for unit in active(&first) {
            add(&mut second, &self.of_first[unit], first[unit]);
        }
        let terms = (second.iter().zip(self.of_second)).map(|(sum, weight)| sum.max(0.0) * weight);
        (first, second, terms.sum())
    }
}

fn stored_weights(bytes: &[u8]) -> impl Iterator<Item = f32> {
    (bytes.as_chunks().0.iter()).map(|&pair| f32::from(i16::from_le_bytes(pair)) / WEIGHT_STEPS)
}

/// One input for what each pair of neighbouring cells holds. A cell has `readings` values, and the last
/// stands for all larger tiles too.
#[inline(always)]
pub fn pair_inputs(board: u64, readings: usize) -> [Input; PAIRS] {
    let cell = |cell: usize| ((board >> (4 * cell) & 15) as usize).min(readings - 1);
    std::array::from_fn(|pair| {
        let (first, step) = match pair {
            ..12 => (pair, 4),
            _ => ((pair - 12) * 4 / 3, 1),
        };
        (
            (pair * readings + cell(first)) * readings + cell(first + step),
            1.0,
        )
    })
}

/// The units that pass their sum on. A mask, since a branch for each would be mispredicted.
#[inline(always)]
pub fn active(sums: &[f32; FIRST_LAYER]) -> impl Iterator<Item = usize> + use<> {
    let mask = (sums.iter().rev()).fold(0, |mask, &sum| mask << 1 | u64::from(sum > 0.0));
    bits(mask).map(|unit| unit as usize)
}

#[inline(always)]
pub fn add<const LENGTH: usize>(sums: &mut [f32; LENGTH], terms: &[f32; LENGTH], factor: f32) {
    for (sum, term) in sums.iter_mut().zip(terms) {
        *sum += term * factor;
    }
}
