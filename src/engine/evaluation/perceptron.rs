//! A neural network with two hidden layers, whose few inputs are each on or off.
//!
//! For its size it is far more precise than tuples, and ten times slower.

use crate::engine::boards::bits;

pub const FIRST_LAYER: usize = 64;
pub const SECOND_LAYER: usize = 32;
/// A stored weight is two bytes, in steps of one over this.
pub const WEIGHT_STEPS: f32 = 256.0;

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

    pub fn weights(&mut self) -> impl Iterator<Item = &mut f32> {
        (self.of_inputs.iter_mut().flatten())
            .chain(self.of_first.iter_mut().flatten())
            .chain(&mut self.biases)
            .chain(&mut self.of_second)
    }

    /// The sums of both layers, and the output.
    #[inline(always)]
    pub fn run(&self, inputs: &[usize]) -> ([f32; FIRST_LAYER], [f32; SECOND_LAYER], f32) {
        let (mut first, mut second) = ([0.0; FIRST_LAYER], self.biases);
        for &input in inputs {
            add(&mut first, &self.of_inputs[input], 1.0);
        }
        for unit in active(&first) {
            add(&mut second, &self.of_first[unit], first[unit]);
        }
        let terms = (second.iter().zip(self.of_second)).map(|(sum, weight)| sum.max(0.0) * weight);
        (first, second, terms.sum())
    }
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
