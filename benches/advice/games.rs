//! The games that the measures share.

use twenty48::internals::*;

use crate::{bots::Bot, measure::for_seeds};

pub fn review_of(engine: &mut Engine, game: &Game) -> Review {
    review(engine, &game.clone().into(), |_| true).unwrap()
}

/// Whole games on 4×4, which the bots take turns to play.
pub fn reviewed(bots: &[Bot], count: u64) -> Vec<(Game, Review)> {
    for_seeds(count, |engine, seed| {
        let game = bots[seed as usize % bots.len()].play(seeded(4, seed), usize::MAX);
        let review = review_of(engine, &game);
        (game, review)
    })
}
