//! Trains a perceptron, by stochastic gradient descent on the cross-entropy.

use rand::RngExt;
use twenty48::internals::{Random, evaluation::perceptron::*};

use super::weights::logistic;

/// The later weights are corrected by every sample, and an input's only when it is on.
const SHARED_RATE: f32 = 0.2;

/// Inputs start at 0, so that those which are never met compress to nothing. Those from `first_random`
/// on must cover every sample: they set the units apart.
pub fn untrained(inputs: usize, first_random: usize, random: &mut Random) -> Perceptron {
    let zeros = std::iter::repeat_n(0.0, first_random * FIRST_LAYER);
    let mut weights = zeros.chain(std::iter::repeat_with(|| random.random_range(-0.25..0.25)));
    Perceptron::new(inputs, &mut weights).expect("endless weights")
}

#[inline(always)]
pub fn correct(network: &mut Perceptron, inputs: &[Input], target: f32, rate: f32) {
    let (first, second, output) = network.run(inputs);
    let error = rate * (target - logistic(output));
    let mut of_second = [0.0; SECOND_LAYER];
    for (unit, blame) in of_second.iter_mut().enumerate() {
        *blame = if second[unit] > 0.0 {
            error * network.of_second[unit]
        } else {
            0.0
        };
    }
    add(
        &mut network.of_second,
        &second.map(|sum| sum.max(0.0)),
        error * SHARED_RATE,
    );
    add(&mut network.biases, &of_second, SHARED_RATE);
    let mut of_first = [0.0; FIRST_LAYER];
    for unit in active(&first) {
        of_first[unit] = dot(&of_second, &network.of_first[unit]);
        add(
            &mut network.of_first[unit],
            &of_second,
            first[unit] * SHARED_RATE,
        );
    }
    for &(input, strength) in inputs {
        add(&mut network.of_inputs[input], &of_first, strength);
    }
}

/// The dot product, taken in eight sums so that it can be vectorised.
#[inline(always)]
fn dot(a: &[f32; SECOND_LAYER], b: &[f32; SECOND_LAYER]) -> f32 {
    let mut sums = [0.0; 8];
    for index in 0..SECOND_LAYER {
        sums[index % 8] += a[index] * b[index];
    }
    sums.iter().sum()
}

/// Rounds the weights to what the file holds.
pub fn to_bytes(network: &mut Perceptron) -> Vec<u8> {
    let stored = |weight: &mut f32| {
        let steps = (*weight * WEIGHT_STEPS).round() as i16;
        *weight = f32::from(steps) / WEIGHT_STEPS;
        steps.to_le_bytes()
    };
    network.weights().flat_map(stored).collect()
}

/// The file that [`Perceptron::read_coarse`] reads.
pub fn to_coarse_bytes(network: &mut Perceptron) -> Vec<u8> {
    let of_inputs = std::mem::take(&mut network.of_inputs).into_flattened();
    let coarse = |weight: f32| ((weight * COARSE_STEPS).round() as i8).cast_unsigned();
    (of_inputs.into_iter().map(coarse).chain(to_bytes(network))).collect()
}
