//! Flags and turning points come from learnt weights. These measures check them by playing on.

use twenty48::internals::*;

use crate::{
    bots::{Bot, legal_moves},
    games::{FIRST_SEED, reviewed},
    measure::mean,
};

const TRIALS: u32 = 200;

fn trials(review: &Review, goal: Goal) -> Trials {
    let player = Player {
        strength: review.strength,
        percent_fours: 10,
    };
    Trials {
        player,
        goal,
        seed: FIRST_SEED,
    }
}

fn percent(successes: u32, trials: u32) -> f64 {
    100.0 * f64::from(successes) / f64::from(trials)
}

pub fn flags_cost_the_next_big_tile() {
    let mut engine = Engine::default();
    for (size, bots, games, step) in [
        (4, [Bot::Novice, Bot::Club], 40, 8),
        (5, [Bot::Novice, Bot::FixedOrder], 12, 1),
    ] {
        let mut gains = Vec::new();
        for (game, review) in reviewed(&bots, size, games) {
            for found in review.mistakes.iter().step_by(step) {
                let board = game.position_after(found.index).board;
                let trials = trials(&review, Goal::Tile(players::next_big_tile(&board)));
                let [better, played] = [found.better, found.played].map(|way| {
                    percent(
                        trials.successes(&mut engine, &board, way, 0..TRIALS),
                        TRIALS,
                    )
                });
                gains.push(better - played);
            }
        }
        let ahead = gains.iter().filter(|&&gain| gain > 0.0).count();
        println!(
            "{size}×{size}: the better move is ahead after {ahead} flags, by {} points",
            mean(&gains)
        );
    }
}

/// How far the chance of lasting 100 moves falls over a move and the next two.
pub fn turning_points_turn() {
    let mut engine = Engine::default();
    let [mut at_turning_point, mut just_before, mut moves_left] = [const { Vec::new() }; 3];
    for (game, review) in reviewed(&[Bot::Novice, Bot::Club], 4, 200) {
        let trials = trials(&review, Goal::Moves(100));
        let mut chance_at = |index: usize| {
            let board = game.position_after(index.min(review.moves)).board;
            let counts = (legal_moves(&board).into_iter())
                .map(|way| trials.successes(&mut engine, &board, way, 0..50));
            percent(counts.max().unwrap_or(0), 50)
        };
        let index = review.turning_point().unwrap().index;
        let [earlier, before, after] =
            [index.saturating_sub(3), index, index + 3].map(&mut chance_at);
        at_turning_point.push(before - after);
        just_before.push(earlier - before);
        moves_left.push((review.moves - index) as f64);
    }
    println!("the fall at the turning point: {}", mean(&at_turning_point));
    println!("and in the three moves before it: {}", mean(&just_before));
    println!("moves from it to the end: {}", mean(&moves_left));
}
