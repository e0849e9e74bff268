//! Backpropagation for a perceptron, and its files.

use rand::RngExt;
use twenty48::internals::{Random, evaluation::perceptron::*};
use wide::f32x8;

use super::weights::logistic;

/// The later weights are corrected by every sample, and an input's only when it is on.
const SHARED_RATE: f32 = 0.2;

/// Inputs start at 0, so that those which are never met compress to nothing. Those from `first_random`
/// on must cover every sample: they set the units apart.
pub fn untrained<const WIDTH: usize>(
    inputs: usize,
    first_random: usize,
    random: &mut Random,
) -> Perceptron<WIDTH> {
    let zeros = std::iter::repeat_n(0.0, first_random * WIDTH);
    let mut weights = zeros.chain(std::iter::repeat_with(|| random.random_range(-0.25..0.25)));
    Perceptron::new(inputs, &mut weights).expect("endless weights")
}

/// What one sample asks of each weight.
pub struct Correction<const WIDTH: usize> {
    error: f32,
    /// The sums of the hidden layers.
    first: [f32; WIDTH],
    second: [f32; SECOND_LAYER],
    /// The share of the error that each unit of those layers is to blame for.
    first_blame: [f32; WIDTH],
    second_blame: [f32; SECOND_LAYER],
}

impl<const WIDTH: usize> Correction<WIDTH> {
    /// `error_of` says how far the output should rise, given the chance that it stands for.
    #[inline(always)]
    pub fn new(
        network: &Perceptron<WIDTH>,
        inputs: &[Input],
        error_of: impl Fn(f32) -> f32,
    ) -> Self {
        let (first, second, output) = network.run(inputs);
        let error = error_of(logistic(output));
        let second_blame = std::array::from_fn(|unit| match second[unit] > 0.0 {
            true => error * network.of_second[unit],
            false => 0.0,
        });
        let mut first_blame = [0.0; WIDTH];
        for_each_active(&first, |unit| {
            first_blame[unit] = dot(&second_blame, &network.of_first[unit])
        });
        Self {
            error,
            first,
            second,
            first_blame,
            second_blame,
        }
    }

    /// Adds it to a network's weights, or to a sum of corrections. That of the later layers is multiplied by `shared_rate`.
    #[inline(always)]
    pub fn add_to(&self, sums: &mut Perceptron<WIDTH>, inputs: &[Input], shared_rate: f32) {
        let passed_on = self.second.map(|sum| sum.max(0.0));
        add(&mut sums.of_second, &passed_on, self.error * shared_rate);
        add(&mut sums.biases, &self.second_blame, shared_rate);
        for_each_active(&self.first, |unit| {
            add(
                &mut sums.of_first[unit],
                &self.second_blame,
                self.first[unit] * shared_rate,
            );
        });
        for &(input, strength) in inputs {
            add(&mut sums.of_inputs[input], &self.first_blame, strength);
        }
    }
}

/// A step of stochastic gradient descent on the cross-entropy.
#[inline(always)]
pub fn correct(network: &mut Perceptron, inputs: &[Input], target: f32, rate: f32) {
    Correction::new(network, inputs, |chance| rate * (target - chance)).add_to(
        network,
        inputs,
        SHARED_RATE,
    );
}

#[inline(always)]
fn dot(a: &[f32; SECOND_LAYER], b: &[f32; SECOND_LAYER]) -> f32 {
    let products = (a.as_chunks().0.iter().zip(b.as_chunks().0))
        .map(|(&a, &b)| f32x8::from_array(a) * f32x8::from_array(b));
    // The library's own sum of the lanes takes them in an order that depends on the processor.
    products.sum::<f32x8>().to_array().iter().sum()
}

/// The file that [`Perceptron::read_coarse`] reads.
pub fn to_coarse_bytes(network: &mut Perceptron) -> Vec<u8> {
    let of_inputs = std::mem::take(&mut network.of_inputs);
    let byte = |weight: &f32| ((weight * COARSE_STEPS[0]).round() as i8).cast_unsigned();
    let two_bytes = |weight: &mut f32| ((*weight * COARSE_STEPS[1]).round() as i16).to_le_bytes();
    let first = of_inputs.iter().flat_map(|row| row.iter().map(byte));
    first.chain(network.weights().flat_map(two_bytes)).collect()
}
