//! The neural networks, by fitted value iteration: the network learns the targets of one round of
//! self-play, while another thread plays the next with a copy of it.

use indicatif::ProgressBar;
use rand::seq::SliceRandom;
use twenty48::internals::{
    Size,
    evaluation::{
        features::SUM_INPUTS,
        neural::{NeuralNetwork, STEPS, WIDTH},
        perceptron::Perceptron,
    },
    random,
};
use wide::{bytemuck::cast, f32x16, i16x32};

use super::{adam::Adam, objective::Objective, perceptron, self_play::SelfPlay};
use crate::solvers::demonstration::Demonstration;

/// The samples of a round are shuffled, since the boards of a run are alike.
const ROUND: usize = 65_536;
const BATCH: usize = 2048;
const LEARNING_RATE: f32 = 0.002;
/// The rate rises over this many rounds, and then falls to the end.
const WARM_UP: f32 = 30.0;

pub fn train(
    size: Size,
    moves: u64,
    demonstrations: Vec<Demonstration>,
) -> std::io::Result<Vec<u8>> {
    let objective = Objective::on(size).expect("a size with a neural network");
    let features = objective.features;
    let (inputs, mut random) = (features.count(), random(0x6e65_7572_616c));
    let mut network = perceptron::untrained(inputs, inputs - SUM_INPUTS, &mut random);
    let (mut adam, mut self_play) = (Adam::new(inputs), SelfPlay::new(objective, demonstrations));
    let (mut played_with, mut samples) = (quantised(&network), Vec::new());
    let rounds = moves / ROUND as u64;
    let bar = ProgressBar::new(rounds);
    for round in 0..rounds {
        let progress = round as f32 / rounds as f32;
        let rate = LEARNING_RATE * (1.0 - progress) * (round as f32 / WARM_UP).min(1.0);
        (played_with, samples) = std::thread::scope(|scope| {
            let next = scope.spawn(|| self_play.samples(&played_with, progress, ROUND));
            samples.shuffle(&mut random);
            for batch in samples.chunks_exact(BATCH) {
                for &(after, target) in batch {
                    let (inputs, count) = features.inputs(after);
                    adam.add(
                        &network,
                        &inputs.map(|input| (input, 1.0))[..count],
                        |value| error(value, target),
                    );
                }
                adam.step(&mut network, rate);
            }
            let learnt = quantised(&network);
            (learnt, next.join().expect("self-play does not panic"))
        });
        bar.inc(1);
    }
    to_bytes(&played_with)
}

/// The network in whole numbers, as the engine has it.
fn quantised(network: &Perceptron<WIDTH>) -> NeuralNetwork {
    let rounded = |weights: &[f32; 32], steps: f32| {
        let halves: [f32x16; 2] = cast(*weights);
        let whole: [i32; 32] = cast(halves.map(|half| (half * steps).round_int()));
        i16x32::from_array(
            whole.map(|weight| weight.clamp(i16::MIN.into(), i16::MAX.into()) as i16),
        )
    };
    let mut vectors = Vec::with_capacity((network.of_inputs.len() + 64) * WIDTH / 32);
    for row in &network.of_inputs {
        vectors.extend(
            row.as_chunks()
                .0
                .iter()
                .map(|weights| rounded(weights, STEPS[0])),
        );
    }
    let mut later = Vec::new();
    for [first, second] in network.of_first.as_chunks().0 {
        later.extend(
            first
                .iter()
                .zip(**second)
                .flat_map(|(&first, second)| [first, second]),
        );
    }
    later.extend(network.biases.into_iter().chain(network.of_second));
    vectors.extend(
        later
            .as_chunks()
            .0
            .iter()
            .map(|weights| rounded(weights, STEPS[1])),
    );
    NeuralNetwork(vectors)
}

fn to_bytes(network: &NeuralNetwork) -> std::io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    for weight in network.0.iter().flat_map(|vector| vector.to_array()) {
        leb128::write::signed(&mut bytes, weight.into())?;
    }
    Ok(bytes)
}

/// The gradient of the cross-entropy, enlarged for values near 0 and 1. Most boards of a game are nearly
/// safe, and their small risks add up over thousands of moves.
fn error(value: f32, target: f32) -> f32 {
    let slope = value * (1.0 - value) + 0.003;
    (target - value) / (slope * slope.sqrt()).sqrt()
}
