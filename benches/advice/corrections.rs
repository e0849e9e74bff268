//! Whether a player who takes the coach's corrections does better for it.

use std::collections::VecDeque;

use rand::RngExt;
use twenty48::internals::*;

use crate::{
    bots::{Bot, highest},
    games::FIRST_SEED,
};

const GAMES: u64 = 600;
const MOST_IN_100_MOVES: usize = 3;

#[derive(Clone, Copy, Debug)]
enum Corrected {
    Never,
    WhereFlagged,
    /// This share of the moves is due a correction. It comes where the hint next differs.
    AtRandom(f64),
}

pub fn measure() {
    run(Corrected::Never);
    let share = run(Corrected::WhereFlagged);
    run(Corrected::AtRandom(share));
}

/// Returns the share of the moves that were corrected.
fn run(when: Corrected) -> f64 {
    let (mut engine, mut wins, mut moves, mut corrections) = (Engine::default(), 0, 0, 0);
    for seed in FIRST_SEED..FIRST_SEED + GAMES {
        let (mut game, mut random) = (Game::new(seeded(4, seed)), random(!seed));
        let (mut lately, mut due) = (VecDeque::new(), 0);
        while highest(&game.board()) < 2048
            && let Some(own) = Bot::Club.choose(&game.board(), &mut random)
        {
            let (board, index) = (game.board(), game.moves().len());
            lately.retain(|corrected| corrected + 100 > index);
            let better = match when {
                Corrected::WhereFlagged if lately.len() < MOST_IN_100_MOVES => {
                    let mistake = judge(&mut engine, &board, index, own, 10).mistake;
                    (mistake.filter(|found| found.grade >= Grade::Mistake))
                        .map(|found| found.better)
                }
                Corrected::AtRandom(share) => {
                    due += u32::from(random.random_bool(share));
                    let hinted = (due > 0).then(|| hint(&mut engine, &board, 10, Effort::USUAL));
                    (hinted.flatten().filter(|&hint| hint != own)).inspect(|_| due -= 1)
                }
                _ => None,
            };
            lately.extend(better.map(|_| index));
            corrections += usize::from(better.is_some());
            game.play(better.unwrap_or(own));
        }
        moves += game.moves().len();
        wins += u32::from(highest(&game.board()) >= 2048);
    }
    let (rate, share) = (
        f64::from(wins) / GAMES as f64,
        corrections as f64 / moves as f64,
    );
    let error = (rate * (1.0 - rate) / GAMES as f64).sqrt();
    println!(
        "corrected {when:?}, {:.2} in 100 moves: 2048 in {:.1}% ± {:.1} of {GAMES} games",
        share * 100.0,
        rate * 100.0,
        error * 100.0
    );
    share
}
