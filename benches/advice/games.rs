//! The games that the measures share.

use twenty48::internals::*;

use crate::bots::Bot;

/// No training used the seeds from here on.
pub const FIRST_SEED: u64 = 2_000_000;

pub fn review_of(game: &Game) -> Review {
    review(&mut Engine::default(), game, |_| true).unwrap()
}

/// Whole games, which the bots take turns to play.
pub fn games(
    bots: &[Bot],
    size: impl Into<Size> + Copy,
    count: usize,
) -> impl Iterator<Item = Game> {
    let turns = bots.iter().cycle().zip(FIRST_SEED..).take(count);
    turns.map(move |(bot, seed)| bot.play(size, seed, usize::MAX))
}

pub fn reviewed(
    bots: &[Bot],
    size: impl Into<Size> + Copy,
    count: usize,
) -> impl Iterator<Item = (Game, Review)> {
    games(bots, size, count).map(|game| {
        let review = review_of(&game);
        (game, review)
    })
}
