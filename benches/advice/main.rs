//! How honest and useful the coach's advice is, and how quick. `docs/performance.md` gives the methods.
//!
//! `cargo bench --no-default-features --bench advice [-- NAME…]`

mod bots;
mod chances;
mod corrections;
mod games;
mod habits;
#[path = "../measure/mod.rs"]
mod measure;
#[path = "../../src/coach/tests/plain.rs"]
#[allow(dead_code, reason = "the coach's tests use the rest")]
mod plain;
mod reviews;

use std::time::Instant;

use bots::Bot;
use games::review_of;
use measure::{FIRST_SEED, for_seeds};
use plain::{highest, is_cornered, legal_moves, slid};
use twenty48::{
    internals::*,
    rules::{Board, Direction},
};

fn main() {
    let measures: [(&str, fn()); 8] = [
        ("chances", chances::measure),
        ("hints", hints_are_good),
        ("corrections", corrections::measure),
        ("turning", reviews::turning_points),
        ("corners", reviews::lost_corners_are_named),
        ("accuracy", reviews::accuracy_follows_strength),
        ("habits", habits::measure),
        ("time", time_reviews),
    ];
    let asked = Vec::from_iter(std::env::args().skip(1).filter(|word| word != "--bench"));
    for (name, measure) in measures {
        if asked.is_empty() || asked.iter().any(|word| word == name) {
            measure();
        }
    }
}

/// Plays 4×4 by the hints alone, from the start and from the hardest drill.
fn hints_are_good() {
    let last_drill = Drill::ladder().find(|drill| drill.target() == 15).unwrap();
    for (board, target, count) in [(None, 2048, 100), (Some(last_drill.board()), 32768, 40)] {
        let games = for_seeds(count, |engine, seed| {
            let mut uncornered = 0;
            let game = bots::play(
                Setup {
                    board,
                    ..seeded(4, seed)
                },
                usize::MAX,
                |board, _| {
                    let hinted = hint(engine, Question::new(*board, 10))
                        .filter(|_| highest(board) < target)?;
                    let keeps_corner = |way| is_cornered(&slid(board, way));
                    uncornered += usize::from(
                        highest(board) >= 128
                            && is_cornered(board)
                            && !keeps_corner(hinted)
                            && legal_moves(board).into_iter().any(keeps_corner),
                    );
                    Some(hinted)
                },
            );
            [
                usize::from(highest(&game.board()) >= target),
                uncornered,
                game.moves().len(),
            ]
        });
        let [wins, uncornered, hints] =
            [0, 1, 2].map(|figure| games.iter().map(|game| game[figure]).sum::<usize>());
        println!(
            "hints make {target} in {wins} of {count} games, and {uncornered} of {hints} give up a corner that could be kept"
        );
    }
}

/// Whole games, scaled to 1,000 moves.
fn time_reviews() {
    for (sides, bot) in [
        ("2x4", Bot::Club),
        ("3", Bot::Club),
        ("3x4", Bot::Club),
        ("4", Bot::Club),
        ("2x8", Bot::Club),
        ("5", Bot::Novice),
        ("6", Bot::Random),
        ("8", Bot::Novice),
    ] {
        let time = |seed| {
            let game = bot.play(seeded(size(sides), seed), 20_000);
            let started = Instant::now();
            review_of(&mut Engine::default(), &game);
            started.elapsed() * 1000 / game.moves().len() as u32
        };
        let times = (FIRST_SEED..FIRST_SEED + 10).map(time).collect();
        println!(
            "1,000 moves on {sides}, one core: {}",
            measure::spread(times)
        );
    }
}
