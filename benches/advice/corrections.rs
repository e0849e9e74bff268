//! Whether a player who takes the coach's corrections does better for it.

use std::collections::VecDeque;

use rand::RngExt;
use twenty48::internals::*;

use crate::{bots::Bot, measure::for_seeds, plain::highest};

const GAMES: u64 = 400;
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
    let games = for_seeds(GAMES, |engine, seed| {
        let (mut game, mut random) = (Game::new(seeded(4, seed)), random(!seed));
        let (mut lately, mut due, mut corrections) = (VecDeque::new(), 0, 0);
        while highest(&game.board()) < 2048
            && let Some(own) = Bot::Club.choose(&game.board(), &mut random)
        {
            let (board, index) = (game.board(), game.moves().len());
            lately.retain(|corrected| corrected + 100 > index);
            let better = match when {
                Corrected::WhereFlagged if lately.len() < MOST_IN_100_MOVES => {
                    let ranking = rank(engine, Question::new(board, 10));
                    (ranking.of(own).unwrap().grade >= Grade::Mistake)
                        .then(|| ranking.0[0].direction)
                }
                Corrected::AtRandom(share) => {
                    due += u32::from(random.random_bool(share));
                    let hinted = (due > 0).then(|| hint(engine, Question::new(board, 10)));
                    (hinted.flatten().filter(|&hint| hint != own)).inspect(|_| due -= 1)
                }
                _ => None,
            };
            lately.extend(better.map(|_| index));
            corrections += usize::from(better.is_some());
            game.play(better.unwrap_or(own));
        }
        [
            usize::from(highest(&game.board()) >= 2048),
            corrections,
            game.moves().len(),
        ]
    });
    let [wins, corrections, moves] =
        [0, 1, 2].map(|figure| games.iter().map(|game| game[figure] as f64).sum::<f64>());
    let (rate, share) = (wins / GAMES as f64, corrections / moves);
    let error = (rate * (1.0 - rate) / GAMES as f64).sqrt();
    println!(
        "corrected {when:?}, {:.2} in 100 moves: 2048 in {:.1}% ± {:.1} of {GAMES} games",
        share * 100.0,
        rate * 100.0,
        error * 100.0
    );
    share
}
