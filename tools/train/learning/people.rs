//! The networks that estimate the club player's survival chance, learnt by watching that player.

use rand::seq::IteratorRandom;
use twenty48::internals::{
    boards::{Grid, Packed, symmetry::tile_sum},
    players::{Snake, survival::NETWORKS},
    *,
};

use super::weights::{Stages, Weights, logistic, with_random_tile};

const LEARNING_RATE: f32 = 0.3;
/// How far a target rests on what really followed, and not on the next board's value.
const LAMBDA: f32 = 0.6;
/// Runs are short and begin with a random move, so that boards after a mistake are well known.
const LONGEST_RUN: usize = 60;
const STAGES: u32 = 128;
/// Weights are rounded to this many steps, which halves their download.
const COARSENESS: f32 = 2.0;

pub fn train(size: Size, moves: u64) -> Vec<u8> {
    let coarse = |byte: u8| (f32::from(byte.cast_signed()) / COARSENESS).round_ties_even();
    let rounded = |byte| ((coarse(byte) * COARSENESS) as i8).cast_unsigned();
    watch(size, moves).into_iter().map(rounded).collect()
}

/// About the moves that the player has to last to make a next big tile.
fn way_to_next_tile(size: Size) -> f32 {
    match size {
        Size::TWO_BY_FOUR => 45.0,
        Size::THREE_BY_THREE => 70.0,
        Size::THREE_BY_FOUR => 150.0,
        _ => 300.0,
    }
}

fn watch(size: Size, moves: u64) -> Vec<u8> {
    let (_, highest, _) = NETWORKS
        .iter()
        .find(|network| network.0 == size)
        .expect("a size that has one");
    let stage_of = |board: u64| tile_sum(board) * STAGES / (2 << highest);
    let (mut weights, mut stages) = (Weights::new(size, 1), Stages::new(STAGES as usize, 1));
    let (grid, mut engine, mut random) = (
        Packed::new(size),
        Engine::default(),
        random(0x7065_7273_6f6e),
    );
    // The player brings its own evaluation, so any will do here.
    let evaluator = Snake::fitting(&grid, 0);
    let mut search = engine.search(&grid, &evaluator, Odds::new(10));
    let arrival = 1.0 / way_to_next_tile(size);
    let (mut played, mut run) = (0, Vec::new());
    while played < moves {
        let start = stages.pick(&mut random);
        let mut next = grid.moves(start).map(|(_, slid)| slid).choose(&mut random);
        let mut stage = stage_of(start);
        while let Some(slid) = next.filter(|_| run.len() < LONGEST_RUN) {
            run.push(slid);
            let (board, _) = with_random_tile(&grid, slid, &mut random);
            next = Strength::Club.slide(&mut search, board, &mut random);
            // A board that is as good as lost would breed only more of them.
            let is_new_stage = std::mem::replace(&mut stage, stage_of(board)) != stage;
            if is_new_stage && logistic(weights.sum(0, slid)) > 0.1 {
                stages.keep(stage, board, &mut random);
            }
        }
        played += run.len() as u64 + 1;
        let rate = LEARNING_RATE * (1.0 - played as f32 / moves as f32).max(0.02);
        // The value is the chance of arriving before the game is lost, if each move may arrive.
        let mut target = next.is_none().then_some(0.0);
        for slid in run.drain(..).rev() {
            let mut sum = weights.sum(0, slid);
            let outcome = target.unwrap_or(logistic(sum));
            weights.correct(0, slid, 4.0 * (outcome - logistic(sum)), rate, &mut sum);
            let onward = (1.0 - LAMBDA) * logistic(sum) + LAMBDA * outcome;
            target = Some(arrival + (1.0 - arrival) * onward);
        }
    }
    weights.to_bytes()
}
