//! A neural network with two hidden layers, and many inputs of which only a few are on at a time.

use std::ops::{Deref, DerefMut};

use wide::f32x16;

use super::logistic::{Logistic, STEPS_IN_ONE};
use crate::engine::boards::bits;

pub const SECOND_LAYER: usize = 32;
/// A coarse file has a byte for each weight of an input and two for each later one, in steps of one over these.
pub const COARSE_STEPS: [f32; 2] = [16.0, 256.0];

/// The pairs of neighbouring cells on 4×4.
pub const PAIRS: usize = 24;

/// The index of an input that is on, and how strongly, from 0 to 1.
pub type Input = (usize, f32);

/// The weights from one input or unit to each unit of the next layer. A row that straddled cache lines
/// would take longer to add.
#[derive(Clone, Copy)]
#[repr(align(64))]
pub struct Row<const LENGTH: usize>([f32; LENGTH]);

impl<const LENGTH: usize> Deref for Row<LENGTH> {
    type Target = [f32; LENGTH];

    #[inline(always)]
    fn deref(&self) -> &Self::Target {
        &self.0
    }
}

impl<const LENGTH: usize> DerefMut for Row<LENGTH> {
    #[inline(always)]
    fn deref_mut(&mut self) -> &mut Self::Target {
        &mut self.0
    }
}

/// `WIDTH` is the number of units in the first hidden layer, and a multiple of 64.
#[derive(Clone)]
pub struct Perceptron<const WIDTH: usize = 64> {
    pub of_inputs: Vec<Row<WIDTH>>,
    pub of_first: Vec<Row<SECOND_LAYER>>,
    pub biases: [f32; SECOND_LAYER],
    pub of_second: [f32; SECOND_LAYER],
}

impl<const WIDTH: usize> Perceptron<WIDTH> {
    /// `None` if `weights` ends too soon.
    pub fn new(inputs: usize, weights: &mut impl Iterator<Item = f32>) -> Option<Self> {
        let mut network = Self {
            of_inputs: vec![Row([0.0; _]); inputs],
            of_first: vec![Row([0.0; _]); WIDTH],
            biases: [0.0; _],
            of_second: [0.0; _],
        };
        for weight in network.weights() {
            *weight = weights.next()?;
        }
        Some(network)
    }

    /// `None` unless the bytes are a coarse file.
    pub fn read_coarse(bytes: &[u8]) -> Option<Self> {
        let later_bytes = 2 * (WIDTH + 2) * SECOND_LAYER;
        let (of_inputs, later) = bytes.split_at(bytes.len().checked_sub(later_bytes)?);
        of_inputs.len().is_multiple_of(WIDTH).then_some(())?;
        let first = (of_inputs.iter()).map(|byte| f32::from(byte.cast_signed()) / COARSE_STEPS[0]);
        let later = (later.as_chunks().0.iter())
            .map(|&pair| f32::from(i16::from_le_bytes(pair)) / COARSE_STEPS[1]);
        Self::new(of_inputs.len() / WIDTH, &mut first.chain(later))
    }

    /// In the order of a file.
    pub fn weights(&mut self) -> impl Iterator<Item = &mut f32> {
        (self.of_inputs.iter_mut().flat_map(|row| &mut row.0))
            .chain(self.of_first.iter_mut().flat_map(|row| &mut row.0))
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
    pub fn run(&self, inputs: &[Input]) -> ([f32; WIDTH], [f32; SECOND_LAYER], f32) {
        let (mut first, mut second) = ([0.0; WIDTH], self.biases);
        for &(input, strength) in inputs {
            add(&mut first, &self.of_inputs[input], strength);
        }
        for_each_active(&first, |unit| {
            add(&mut second, &self.of_first[unit], first[unit])
        });
        let terms = (second.iter().zip(self.of_second)).map(|(sum, weight)| sum.max(0.0) * weight);
        (first, second, terms.sum())
    }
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

/// Takes each unit that passes its sum on. A mask finds them, since a branch for each would be mispredicted.
#[inline(always)]
pub fn for_each_active(sums: &[f32], mut take: impl FnMut(usize)) {
    for (index, chunk) in sums.as_chunks::<64>().0.iter().enumerate() {
        let positive =
            |&sums| u64::from(f32x16::from_array(sums).simd_gt(f32x16::ZERO).to_bitmask());
        let mask =
            (chunk.as_chunks().0.iter().rev()).fold(0, |mask, sums| mask << 16 | positive(sums));
        bits(mask).for_each(|unit| take(64 * index + unit as usize));
    }
}

#[inline(always)]
pub fn add<const LENGTH: usize>(sums: &mut [f32; LENGTH], terms: &[f32; LENGTH], factor: f32) {
    for (sums, &terms) in sums.as_chunks_mut().0.iter_mut().zip(terms.as_chunks().0) {
        *sums = (f32x16::from_array(*sums) + f32x16::from_array(terms) * factor).to_array();
    }
}
