//! The games that the measures share.

use std::sync::atomic::{AtomicU64, Ordering};

use twenty48::internals::*;

use crate::bots::Bot;

/// No training or tuning used the seeds from here on.
pub const FIRST_SEED: u64 = 6_000_000;

/// Does the work for each of the first `count` seeds, on every core, and gives the results in order.
pub fn for_seeds<T: Send>(count: u64, work: impl Fn(&mut Engine, u64) -> T + Sync) -> Vec<T> {
    let (next, cores) = (
        AtomicU64::new(0),
        std::thread::available_parallelism().map_or(1, usize::from),
    );
    let worker = || {
        let mut engine = Engine::default();
        let numbers = std::iter::repeat_with(|| next.fetch_add(1, Ordering::Relaxed));
        let result = |number| (number, work(&mut engine, FIRST_SEED + number));
        Vec::from_iter(numbers.take_while(|&number| number < count).map(result))
    };
    let mut results = std::thread::scope(|scope| {
        let threads = Vec::from_iter((0..cores).map(|_| scope.spawn(worker)));
        Vec::from_iter(
            threads
                .into_iter()
                .flat_map(|thread| thread.join().unwrap()),
        )
    });
    results.sort_by_key(|&(number, _)| number);
    results.into_iter().map(|(_, result)| result).collect()
}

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
