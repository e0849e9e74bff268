use rand::RngExt;

use super::support::*;
use crate::{
    engine::{
        boards::{Packed, packed::pack},
        evaluation::{
            Evaluator,
            features::{Features, downgraded},
            neural::{Neural, NeuralNetwork, STEPS, WIDTH},
            perceptron::SECOND_LAYER,
        },
    },
    rules::{Board, samples::*},
};

fn packed(board: &Board) -> u64 {
    pack(board, 15).unwrap()
}

fn inputs_of(board: &Board) -> Vec<usize> {
    let (inputs, count) = Features::on(board.size()).unwrap().inputs(packed(board));
    inputs[..count].to_vec()
}

#[test]
fn downgrading_closes_the_gaps_and_leaves_small_tiles_alone() {
    let real = packed(&board("32768 8192 2048 512/8192 64 0 2/0 0 0 0/0 0 0 0"));
    let closed = packed(&board("4096 2048 1024 512/2048 64 0 2/0 0 0 0/0 0 0 0"));
    assert_eq!(downgraded(real, 10), closed);
}

#[test]
fn a_turned_or_mirrored_board_turns_on_the_same_inputs() {
    for text in [
        "16384 4096 1024 8/8192 2048 512 2/4 32 2 0/0 2 0 0",
        "8192 4096 2048 1024/2 16 256 512/0 4 2 0/0 0 0 2",
        "1024 256 64 8/4 16 32 2/2 0 4 0",
    ] {
        for symmetry in 1..8 {
            let image = turned(&board(text), symmetry).0;
            assert_eq!(inputs_of(&image), inputs_of(&board(text)), "{image}");
        }
    }
}

#[test]
fn the_network_gives_what_plain_arithmetic_does_on_any_board() {
    let mut random = random(3);
    for size in ["3x4", "4"].map(size) {
        let features = Features::on(size).unwrap();
        let first_later = features.count() * WIDTH;
        let count = first_later + (WIDTH + 2) * SECOND_LAYER;
        let weights = Vec::from_iter((0..count).map(|index| match index < first_later {
            true => random.random_range(-60..=60),
            false => random.random_range(-400..=400),
        }));
        let mut bytes = Vec::new();
        for &weight in &weights {
            leb128::write::signed(&mut bytes, weight).unwrap();
        }
        let network = NeuralNetwork::read(features.count(), &bytes).unwrap();

        let later = |index: usize| weights[first_later + index] as f32 / STEPS[1];
        for board in (0..50).map(|_| any_board(size, 15, &mut random)) {
            let inputs = inputs_of(&board);
            let first = Vec::from_iter((0..WIDTH).map(|unit| {
                let sum: i64 = inputs
                    .iter()
                    .map(|input| weights[input * WIDTH + unit])
                    .sum();
                (sum as f32 / STEPS[0]).max(0.0)
            }));
            let term = |to: usize| {
                let weight = |from: usize| later((from / 2 * SECOND_LAYER + to) * 2 + from % 2);
                let sum: f32 = (0..WIDTH).map(|from| first[from] * weight(from)).sum();
                let [bias, to_output] =
                    [WIDTH, WIDTH + 1].map(|row| later(row * SECOND_LAYER + to));
                (sum + bias).max(0.0) * to_output
            };
            let plain = 1.0 / (1.0 + (-(0..SECOND_LAYER).map(term).sum::<f32>()).exp());
            let value = Neural::new(&network, features).value(&Packed::new(size), packed(&board));
            assert!(
                (value - plain).abs() < 1e-4,
                "{board}: {value} against {plain}"
            );
        }
    }
}
