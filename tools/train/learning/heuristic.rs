//! The heuristic evaluation's weights, by the cross-entropy method: try many, and move towards the best.

use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};
use twenty48::{
    internals::{
        Engine, Odds,
        boards::{Grid, Wide, wide::rows},
        evaluation::heuristic::{Heuristic, Weights},
        size,
    },
    rules::Board,
};

use crate::tiles::with_new_tile;

const COUNT: usize = size_of::<Weights>() / size_of::<f32>();
const CANDIDATES: usize = 24;
const KEPT: usize = 8;
const GAMES_EACH: u64 = 3;
/// Keeps the search from settling on the luck of one round.
const LEAST_SPREAD: f64 = 0.1;
/// Weights that are trained on 4×4 score a third less here.
const OPENING: &str = "2 0 0 0 0/0 0 0 0 0/0 0 0 0 0/0 0 0 0 0/0 0 0 0 0";

/// The search is over the weights' logarithms, since they differ by orders of magnitude.
type Logarithms = [f64; COUNT];

/// The first weight counts tiles, and the rest their heights, which run into thousands.
const FIRST_GUESS: Logarithms = [0.0, -5.0, -5.0, -7.0, -5.0, -7.0, -6.0];

/// A line of JSON.
pub fn train(moves: u64) -> Vec<u8> {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(0x7769_6465);
    let (mut centre, mut spread, mut played) = (FIRST_GUESS, [0.7; COUNT], 0);
    let mut engine = Engine::default();
    while played < moves {
        // Within a round, all candidates meet the same luck.
        let luck: u64 = random.random();
        let mut try_one = || {
            let candidate: Logarithms =
                std::array::from_fn(|weight| centre[weight] + spread[weight] * normal(&mut random));
            let lengths =
                (0..GAMES_EACH).map(|game| play(weights(candidate), luck ^ game, &mut engine));
            // By the logarithm, one early loss outweighs one long game.
            let merit = (lengths.inspect(|length| played += length))
                .map(|length| (length as f64).ln() / GAMES_EACH as f64);
            (merit.sum::<f64>(), candidate)
        };
        let mut tried: Vec<_> = (0..CANDIDATES).map(|_| try_one()).collect();
        tried.sort_by(|a, b| b.0.total_cmp(&a.0));
        let mean = |of: &dyn Fn(&(f64, Logarithms)) -> f64| {
            tried[..KEPT].iter().map(of).sum::<f64>() / KEPT as f64
        };
        for weight in 0..COUNT {
            // Around the old centre, so that the spread stays wide while the centre travels.
            let variance = mean(&|kept| (kept.1[weight] - centre[weight]).powi(2));
            spread[weight] = variance.sqrt().max(LEAST_SPREAD);
            centre[weight] = mean(&|kept| kept.1[weight]);
        }
        eprintln!(
            "{:6.0} moves: {:?}",
            mean(&|kept| kept.0).exp(),
            weights(centre)
        );
    }
    format!("{:?}\n", weights(centre)).into_bytes()
}

/// The weights with these logarithms, scaled so that the largest is 1. Their ratios are what is searched for.
fn weights(logarithms: Logarithms) -> Weights {
    let largest = logarithms.into_iter().fold(f64::MIN, f64::max);
    logarithms.map(|logarithm| (logarithm - largest).exp() as f32)
}

/// Near enough to a standard normal.
fn normal(random: &mut Xoshiro256PlusPlus) -> f64 {
    (0..12).map(|_| random.random::<f64>()).sum::<f64>() - 6.0
}

/// The length of a game. Greedy play would be quicker, but favours weights that suit a search less.
fn play(weights: Weights, seed: u64, engine: &mut Engine) -> u64 {
    let opening: Board = OPENING.parse().expect("a valid board");
    let (grid, evaluator, mut random) = (
        Wide::new(size("5x5")),
        Heuristic::with_weights(&opening, weights),
        Xoshiro256PlusPlus::seed_from_u64(seed),
    );
    // The look ahead expects only 2s.
    let mut search = engine.search(&grid, &evaluator, Odds::new(0));
    let step = |&board: &_| {
        let valued = grid
            .moves(board)
            .map(|(_, slid)| (search.value_of(slid, 1), slid));
        let (_, slid) = valued.max_by(|a, b| a.0.total_cmp(&b.0))?;
        Some(with_new_tile(&grid, slid, Odds::new(10), &mut random))
    };
    std::iter::successors(Some(rows(&opening)), step).count() as u64
}
