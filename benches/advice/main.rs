//! How honest and useful the coach's advice is, and how quick. `docs/performance.md` gives the methods.
//!
//! `cargo bench --no-default-features --bench advice [-- NAME…]`

mod against_exact;
mod bots;
mod chances;
mod corrections;
mod games;
#[path = "../measure/mod.rs"]
mod measure;
mod trials;
#[path = "../../tools/train/solvers/whole_game.rs"]
mod whole_game;

use std::time::Instant;

use bots::{Bot, highest, is_cornered, legal_moves};
use games::{FIRST_SEED, games, review_of, reviewed};
use twenty48::internals::*;

fn main() {
    let measures: [(&str, fn()); 11] = [
        ("hints", hints_are_safe),
        ("corners", lost_corners_are_named),
        ("strong", flags_in_strong_games),
        ("reasons", reasons_are_specific),
        ("exact", against_exact::measure),
        ("corrections", corrections::measure),
        ("costs", trials::flags_cost_the_next_big_tile),
        ("turning", trials::turning_points_turn),
        ("chances", chances::measure),
        ("puzzles", puzzles_hold),
        ("time", time_reviews),
    ];
    let asked = Vec::from_iter(std::env::args().skip(1).filter(|word| word != "--bench"));
    for (name, measure) in measures {
        if asked.is_empty() || asked.iter().any(|word| word == name) {
            measure();
        }
    }
}

fn hints_are_safe() {
    let (mut engine, mut hints, mut risky, mut uncornered) = (Engine::default(), 0, 0, 0);
    for game in games(&[Bot::Novice, Bot::Club], 4, 60) {
        for index in (0..game.moves().len()).step_by(2) {
            let board = game.position_after(index).board;
            let hinted = hint(&mut engine, &board, 10, Effort::USUAL).unwrap();
            let risks = engine.risks(&board, Odds::new(10));
            let keeps_corner = |way| is_cornered(&board.slide(way).unwrap().board());
            hints += 1;
            risky +=
                usize::from(risks[hinted as usize] - risks.into_iter().fold(1.0, f32::min) > 0.05);
            uncornered += usize::from(
                highest(&board) >= 32
                    && is_cornered(&board)
                    && !keeps_corner(hinted)
                    && legal_moves(&board).into_iter().any(keeps_corner),
            );
        }
    }
    println!(
        "{hints} hints: {risky} are 5 points riskier than the safest move, {uncornered} give up a corner that could be kept"
    );
}

/// Needless: another move kept the corner, and was no likelier to lose within five moves.
/// Lasting: the tile was in no corner for the next ten moves.
fn lost_corners_are_named() {
    let (mut engine, mut losses, mut named) = (Engine::default(), 0, 0);
    for (game, review) in reviewed(&[Bot::Club, Bot::Club, Bot::Novice], 4, 600) {
        let boards =
            Vec::from_iter((0..=review.moves).map(|index| game.position_after(index).board));
        for (index, [board, later @ ..]) in boards.array_windows::<11>().enumerate() {
            if highest(board) < 512 || !is_cornered(board) || later.iter().any(is_cornered) {
                continue;
            }
            let (risks, played) = (engine.risks(board, Odds::new(10)), game.moves()[index]);
            let is_needless = legal_moves(board).into_iter().any(|way| {
                is_cornered(&board.slide(way).unwrap().board())
                    && risks[way as usize] <= risks[played as usize]
            });
            let names_it = |moment: &Moment| {
                moment.index == index && moment.pattern() == Pattern::CornerGivenUp
            };
            losses += usize::from(is_needless);
            named += usize::from(is_needless && review.moments.iter().any(names_it));
        }
    }
    println!("needless, lasting losses of the corner in 600 games: {named} of {losses} named");
}

/// Not the standard level's, since grades spare those by rule.
fn flags_in_strong_games() {
    let (mut engine, mut moves, mut flags) = (Engine::default(), 0, 0);
    for seed in FIRST_SEED..FIRST_SEED + 8 {
        let review = review_of(&engine.play_game(seeded(4, seed), Level::Quick, 4000));
        (moves, flags) = (moves + review.moves, flags + review.mistakes.len());
    }
    println!("the quick level's way to 8192: {flags} flags in {moves} moves");
}

/// In games to 8192 by the expert, with every tenth move made by the simulated club player.
fn reasons_are_specific() {
    let (mut engine, mut mistakes) = (Engine::default(), Vec::new());
    for seed in FIRST_SEED..FIRST_SEED + 30 {
        let (mut game, mut random) = (Game::new(seeded(4, seed)), random(seed));
        while highest(&game.board()) < 8192 {
            let strength = if game.moves().len() % 10 == 0 {
                Strength::Club
            } else {
                Strength::Expert
            };
            let player = Player {
                strength,
                percent_fours: 10,
            };
            let Some(way) = player.choose(&mut engine, &game.board(), &mut random) else {
                break;
            };
            game.play(way);
        }
        mistakes.extend(review_of(&game).mistakes);
    }
    let vague = mistakes
        .iter()
        .filter(|found| found.difference == Difference::FurtherAhead);
    let planned = mistakes.iter().filter(|found| found.plan.is_some());
    println!(
        "{} mistakes: {} have no reason that the board shows, and {} name a formation",
        mistakes.len(),
        vague.count(),
        planned.count()
    );
}

/// An answer holds if the same moves are sound under a far longer search.
fn puzzles_hold() {
    let long = Effort {
        budget: 100 * Effort::USUAL.budget,
        depth: Effort::USUAL.depth + 4,
    };
    let mut engine = Engine::default();
    let own = reviewed(&[Bot::Novice, Bot::Club], 4, 100).flat_map(|(_, review)| review.puzzles);
    let lessons = LESSONS.iter().map(|lesson| lesson.puzzle);
    for (name, puzzles) in [
        ("lessons", Vec::from_iter(lessons)),
        ("puzzles from 100 games", own.collect()),
    ] {
        let holds = |puzzle: &&Puzzle| {
            let [usual, longer] = [Effort::USUAL, long].map(|effort| {
                let ranking = rank(&mut engine, &puzzle.board, puzzle.fours, effort);
                let is_sound = |way| ranking.of(way).unwrap().grade.is_sound();
                Vec::from_iter(legal_moves(&puzzle.board).into_iter().map(is_sound))
            });
            usual == longer
        };
        println!(
            "{name}: {} of {} hold",
            puzzles.iter().filter(holds).count(),
            puzzles.len()
        );
    }
}

/// Whole games, scaled to 1,000 moves.
fn time_reviews() {
    for (size, bot) in [
        (3, Bot::Club),
        (4, Bot::Club),
        (5, Bot::Novice),
        (6, Bot::Random),
        (8, Bot::Novice),
    ] {
        let time = |seed| {
            let game = bot.play(size, seed, 20_000);
            let started = Instant::now();
            review_of(&game);
            started.elapsed() * 1000 / game.moves().len() as u32
        };
        let times = (FIRST_SEED..FIRST_SEED + 10).map(time).collect();
        println!(
            "1,000 moves on {size}×{size}, one core: {}",
            measure::spread(times)
        );
    }
}
