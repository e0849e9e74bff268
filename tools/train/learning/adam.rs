//! The Adam optimiser. It steps only the weights of the inputs that a batch turned on.

use twenty48::internals::evaluation::{
    neural::WIDTH,
    perceptron::{Input, Perceptron},
};

use super::perceptron::Correction;

/// How much of the mean correction, and of the mean of its square, is left after a step.
const MEMORY: [f32; 2] = [0.9, 0.999];
/// The later layers are corrected by every sample, so they learn at this share of the rate.
const SHARED_RATE: f32 = 0.3;
/// Each step shrinks a weight by this share of the rate. Weights would otherwise drift, and take more bytes.
const WEIGHT_DECAY: f32 = 0.015;

/// Each part has a number for each weight of the network.
pub struct Adam {
    /// The sum of the batch's corrections.
    sums: Perceptron<WIDTH>,
    means: Perceptron<WIDTH>,
    squares: Perceptron<WIDTH>,
    was_on: Vec<bool>,
}

impl Adam {
    pub fn new(inputs: usize) -> Self {
        let zeros = Perceptron::new(inputs, &mut std::iter::repeat(0.0)).expect("endless weights");
        Self {
            sums: zeros.clone(),
            means: zeros.clone(),
            squares: zeros,
            was_on: vec![false; inputs],
        }
    }

    /// Adds a sample to the batch.
    #[inline(always)]
    pub fn add(
        &mut self,
        network: &Perceptron<WIDTH>,
        inputs: &[Input],
        error_of: impl Fn(f32) -> f32,
    ) {
        Correction::new(network, inputs, error_of).add_to(&mut self.sums, inputs, 1.0);
        for &(input, _) in inputs {
            self.was_on[input] = true;
        }
    }

    /// Moves the weights, and begins a new batch.
    pub fn step(&mut self, network: &mut Perceptron<WIDTH>, rate: f32) {
        let mut parts = [network, &mut self.sums, &mut self.means, &mut self.squares];
        for (input, was_on) in self.was_on.iter_mut().enumerate() {
            if std::mem::take(was_on) {
                step(
                    parts.each_mut().map(|part| &mut *part.of_inputs[input]),
                    rate,
                );
            }
        }
        let rate = rate * SHARED_RATE;
        for unit in 0..parts[0].of_first.len() {
            step(parts.each_mut().map(|part| &mut *part.of_first[unit]), rate);
        }
        step(parts.each_mut().map(|part| &mut part.biases), rate);
        step(parts.each_mut().map(|part| &mut part.of_second), rate);
    }
}

#[inline(always)]
fn step<const LENGTH: usize>(rows: [&mut [f32; LENGTH]; 4], rate: f32) {
    let [weights, sums, means, squares] = rows;
    step_row(weights, sums, means, squares, rate);
}

/// The rows are separate arguments so that the compiler knows them apart, and can vectorise the loop.
#[inline(never)]
fn step_row<const LENGTH: usize>(
    weights: &mut [f32; LENGTH],
    sums: &mut [f32; LENGTH],
    means: &mut [f32; LENGTH],
    squares: &mut [f32; LENGTH],
    rate: f32,
) {
    // The tiny term keeps a mean from fading into the subnormal numbers, which are slow.
    let faded = |old: f32, new: f32, memory: f32| memory * old + (1.0 - memory) * new + 1e-20;
    let kept = 1.0 - rate * WEIGHT_DECAY;
    for index in 0..LENGTH {
        let sum = std::mem::take(&mut sums[index]);
        means[index] = faded(means[index], sum, MEMORY[0]);
        squares[index] = faded(squares[index], sum * sum, MEMORY[1]);
        weights[index] =
            kept * weights[index] + rate * means[index] / (squares[index].sqrt() + 1e-4);
    }
}
