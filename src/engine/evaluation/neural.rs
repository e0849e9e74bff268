//! The neural network that the engine plays with on 3×4, and late on 4×4. It values an afterstate by the
//! share of the coming moves that greedy play will last.
//!
//! It is a [`Perceptron`](super::perceptron::Perceptron) in 16-bit whole numbers, which halves its time.

use std::cell::RefCell;

use rustc_hash::FxHashMap;
use wide::{bytemuck::cast, i16x32, i32x16};

use super::{
    evaluator::Evaluator, features::Features, logistic::Logistic, perceptron::SECOND_LAYER,
};
use crate::engine::boards::Packed;

/// The number of units in the first hidden layer.
pub const WIDTH: usize = 128;
/// The weights of the inputs are in steps of one over the first of these, and the later ones of one over the second.
pub const STEPS: [f32; 2] = [64.0, 2048.0];
const LANES: usize = 32;
const VECTORS_IN_A_ROW: usize = WIDTH / LANES;

/// The weights of each input. Then for each pair of units in the first layer, both of their weights to each
/// unit of the second. Then that layer's biases, and its weights to the output.
pub struct NeuralNetwork(pub Vec<i16x32>);

impl NeuralNetwork {
    /// A file has the weights in signed LEB128. `None` unless it has this many inputs.
    pub fn read(inputs: usize, mut bytes: &[u8]) -> Option<Self> {
        let mut vectors = vec![[0; LANES]; inputs * VECTORS_IN_A_ROW + WIDTH + 2];
        for weight in vectors.as_flattened_mut() {
            *weight = leb128::read::signed(&mut bytes).ok()?.try_into().ok()?;
        }
        (bytes.is_empty()).then(|| Self(vectors.into_iter().map(i16x32::from_array).collect()))
    }

    #[inline(always)]
    fn output(&self, inputs: &[usize]) -> f32 {
        let (of_inputs, later) = self.0.split_at(self.0.len() - WIDTH - 2);
        let mut first = [i16x32::ZERO; VECTORS_IN_A_ROW];
        for &input in inputs {
            let row = &of_inputs.as_chunks::<VECTORS_IN_A_ROW>().0[input];
            for (sums, weights) in first.iter_mut().zip(row) {
                *sums += weights;
            }
        }
        let pairs: [i32; WIDTH / 2] = cast(first.map(|sums| sums.max(i16x32::ZERO)));
        // Four sums side by side do not wait for each other.
        let mut second = [i32x16::ZERO; 4];
        for (pairs, weights) in pairs
            .as_chunks::<2>()
            .0
            .iter()
            .zip(later.as_chunks::<4>().0)
        {
            for (index, sums) in second.iter_mut().enumerate() {
                let pair: i16x32 = cast(i32x16::splat(pairs[index / 2]));
                *sums += pair.dot(weights[index]);
            }
        }
        let second = [second[0] + second[2], second[1] + second[3]];
        let (second, biases, of_second): ([i32; SECOND_LAYER], _, _) = (
            cast(second),
            later[WIDTH].to_array(),
            later[WIDTH + 1].to_array(),
        );
        let term = |unit: usize| {
            let sum = second[unit].saturating_add(i32::from(biases[unit]) * STEPS[0] as i32);
            i64::from(sum.max(0)) * i64::from(of_second[unit])
        };
        (0..SECOND_LAYER).map(term).sum::<i64>() as f32 / (STEPS[0] * STEPS[1] * STEPS[1])
    }
}

pub struct Neural<'a> {
    network: &'a NeuralNetwork,
    pub features: Features,
    /// Many new tiles slide to the same cell, and each depth of a search meets the boards of the last.
    known: RefCell<FxHashMap<u64, f32>>,
}

impl<'a> Neural<'a> {
    pub fn new(network: &'a NeuralNetwork, features: Features) -> Self {
        Self {
            network,
            features,
            known: RefCell::new(FxHashMap::with_capacity_and_hasher(
                1700,
                Default::default(),
            )),
        }
    }
}

impl Evaluator<Packed> for Neural<'_> {
    fn value(&self, _: &Packed, after: u64) -> f32 {
        *self.known.borrow_mut().entry(after).or_insert_with(|| {
            let (inputs, count) = self.features.inputs(after);
            Logistic::default().interpolated(self.network.output(&inputs[..count]))
        })
    }
}
