//! How honest and useful the coach's advice is, and how quick. `docs/performance.md` gives the methods.
//!
//! `cargo bench --no-default-features --bench review [-- NAME…]`

mod advice;
mod chances;
#[path = "../exact/mod.rs"]
mod exact;
#[path = "../measure/mod.rs"]
mod measure;
mod players;

use std::time::Instant;

use players::{Player, highest, is_cornered, open_moves};
use rand::RngExt;
use twenty48::internals::*;

/// No tuning used the seeds from here on.
const FIRST_SEED: u64 = 2_000_000;
const WHOLE_GAME: usize = usize::MAX;

fn main() {
    let measures: [(&str, fn()); 9] = [
        ("hints", hints_are_never_condemned),
        ("corners", lost_corners_are_named),
        ("own", flags_in_the_coachs_games),
        ("exact", flags_against_perfect_play),
        ("advice", advice::measure),
        ("costs", flags_cost_the_next_big_tile),
        ("chances", chances_are_exact),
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

fn review(game: &Game) -> Review {
    Coach::default().review(game, |_| true).unwrap()
}

/// The players take turns.
fn reviewed(players: &[Player], size: u8, games: usize) -> impl Iterator<Item = (Game, Review)> {
    let games = players.iter().cycle().zip(FIRST_SEED..).take(games);
    games.map(move |(player, seed)| {
        let game = player.play(size, seed, WHOLE_GAME);
        let review = review(&game);
        (game, review)
    })
}

/// One move in five is the hint's.
fn hints_are_never_condemned() {
    use Player::*;
    let (mut coach, mut hints, mut condemned, mut answered) = (Coach::default(), 0, 0, 0);
    let players = [Random, FixedOrder, Novice, Club].into_iter().cycle();
    for (player, seed) in players.zip(FIRST_SEED..).take(1000) {
        let size = if seed % 5 == 0 { 3 } else { 4 };
        let (mut game, mut random, mut hinted) =
            (Game::new(seeded(size, seed)), random(seed), Vec::new());
        while let Some(own) = player.choose(&game.board(), &mut random) {
            let hint =
                (random.random_ratio(1, 5)).then(|| coach.hint(&game.board(), 10, Effort::USUAL));
            hinted.push(hint.is_some());
            game.play(hint.flatten().unwrap_or(own));
        }
        let review = review(&game);
        hints += hinted.iter().filter(|&&is_hint| is_hint).count();
        condemned += review
            .mistakes
            .iter()
            .filter(|found| hinted[found.index])
            .count();
        answered += usize::from(review.turning_point().is_some());
    }
    println!("1,000 lost games: {condemned} of {hints} hints condemned, {answered} turning points");
}

/// Needless: another move kept the corner, and was no likelier to lose within five moves.
/// Lasting: the tile was in no corner for the next ten moves.
fn lost_corners_are_named() {
    let (mut coach, mut losses, mut named) = (Coach::default(), 0, 0);
    for (game, review) in reviewed(&[Player::Club, Player::Club, Player::Novice], 4, 600) {
        let boards =
            Vec::from_iter((0..=review.moves).map(|index| game.position_after(index).board));
        for (index, [board, later @ ..]) in boards.array_windows::<11>().enumerate() {
            if highest(board) < 512 || !is_cornered(board) || later.iter().any(is_cornered) {
                continue;
            }
            let (risks, played) = (coach.risks(board, Odds::new(10)), game.moves()[index]);
            let is_needless = open_moves(board).into_iter().any(|way| {
                is_cornered(&board.slide(way).unwrap().board())
                    && risks[way as usize] <= risks[played as usize]
            });
            let names_it =
                |told: &Moment| told.index == index && told.pattern() == Pattern::CornerGivenUp;
            losses += usize::from(is_needless);
            named += usize::from(is_needless && review.moments.iter().any(names_it));
        }
    }
    println!("needless, lasting losses of the corner in 600 games: {named} of {losses} named");
}

fn flags_in_the_coachs_games() {
    let mut coach = Coach::default();
    for (size, level, games) in [
        (4, Level::Standard, 4),
        (3, Level::Standard, 50),
        (4, Level::Quick, 4),
    ] {
        let (mut moves, mut flags) = (0, 0);
        for seed in FIRST_SEED..FIRST_SEED + games {
            let review = review(&coach.play_game(seeded(size, seed), level, WHOLE_GAME));
            (moves, flags) = (moves + review.moves, flags + review.mistakes.len());
        }
        println!("{games} {level:?} games on {size}×{size}: {flags} flags in {moves} moves");
    }
}

fn flags_against_perfect_play() {
    let solution = exact::Solution::solve();
    println!("perfect play on 3×3: {:.1} points", solution.mean_score());
    // Each move's loss of points, its share of the points to come, and whether it is flagged.
    let mut moves: Vec<(f32, f32, bool)> = Vec::new();
    for (game, review) in reviewed(&[Player::FixedOrder, Player::Novice, Player::Club], 3, 900) {
        moves.extend(game.moves().iter().enumerate().map(|(index, &played)| {
            let values = Vec::from_iter(game.position_after(index).board.values());
            let exponents = std::array::from_fn(|cell| values[cell].max(1).ilog2() as u8);
            let points = solution.points_after(exponents);
            let best = points.into_iter().fold(0.0, f32::max);
            let loss = best - points[played as usize];
            (
                loss,
                loss / best.max(1.0),
                review.mistakes.iter().any(|found| found.index == index),
            )
        }));
    }
    let flagged = Vec::from_iter(moves.iter().filter(|found| found.2));
    let losing = |least: f32| flagged.iter().filter(|found| found.1 > least).count();
    println!(
        "{} of {} moves flagged: {} lose points, {} lose over 1% of those to come",
        flagged.len(),
        moves.len(),
        losing(1e-5),
        losing(0.01)
    );
    moves.sort_by(|a, b| b.0.total_cmp(&a.0));
    for percent in [1, 2, 5] {
        let worst = &moves[..moves.len() * percent / 100];
        let flagged = worst.iter().filter(|found| found.2).count();
        println!(
            "the {percent}% of moves that lose most points: {flagged} of {} flagged",
            worst.len()
        );
    }
}

/// The flags rest on learnt weights, and these trials on real play to the next big tile.
fn flags_cost_the_next_big_tile() {
    const COUNT: u32 = 400;
    let (mut coach, mut gains) = (Coach::default(), Vec::new());
    for (game, review) in reviewed(&[Player::Novice, Player::Club], 4, 40) {
        for found in review.mistakes.iter().step_by(8) {
            let board = game.position_after(found.index).board;
            let trials = Trials {
                odds: Odds::new(10),
                player: review.strength,
                goal: Goal::next_on(&board),
                seed: FIRST_SEED,
            };
            let [better, played] =
                [found.better, found.played].map(|way| coach.try_out(&board, way, trials, COUNT));
            gains.push((f64::from(better) - f64::from(played)) * 100.0 / f64::from(COUNT));
        }
    }
    println!(
        "the better move made the next big tile more often after {} flags, as often after {}, of {}: by {:.1} points on average",
        gains.iter().filter(|&&gain| gain > 0.0).count(),
        gains.iter().filter(|&&gain| gain == 0.0).count(),
        gains.len(),
        gains.iter().sum::<f64>() / gains.len() as f64
    );
}

fn chances_are_exact() {
    let mut pairs = Vec::new();
    for (size, games) in [(3, 60), (4, 120), (5, 3)] {
        for (game, review) in reviewed(
            &[Player::Novice, Player::FixedOrder, Player::Club],
            size,
            games,
        ) {
            pairs.extend(chances::of_review(&game, &review));
            let board = game.position_after(review.moments[0].index).board;
            let figures = Coach::default().figures(&board, Seat::at(&board, 10), |_| true);
            pairs.extend(chances::of_figures(&board, &figures.unwrap()));
        }
    }
    let equal = pairs
        .iter()
        .filter(|&&(shown, again)| (f64::from(shown) - again).abs() < 1e-4);
    println!(
        "{} of {} chances equal their recalculation",
        equal.count(),
        pairs.len()
    );
}

/// An answer holds if the same moves are sound under a far longer search.
fn puzzles_hold() {
    let long = Effort {
        budget: 1000 * Effort::USUAL.budget,
        depth: Effort::USUAL.depth + 5,
    };
    let mut coach = Coach::default();
    let own =
        reviewed(&[Player::Novice, Player::Club], 4, 100).flat_map(|(_, review)| review.puzzles);
    let lessons = LESSONS.iter().map(|lesson| lesson.puzzle);
    for (name, puzzles) in [
        ("lessons", Vec::from_iter(lessons)),
        ("puzzles from 100 games", own.collect()),
    ] {
        let holds = |puzzle: &&Puzzle| {
            let [usual, longer] = [Effort::USUAL, long].map(|effort| {
                let ranking = coach.rank(&puzzle.board, puzzle.seat(), effort);
                let is_sound = |way| ranking.of(way).unwrap().grade.is_sound();
                Vec::from_iter(open_moves(&puzzle.board).into_iter().map(is_sound))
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
    for (size, player) in [
        (3, Player::Club),
        (4, Player::Club),
        (5, Player::Novice),
        (6, Player::Random),
        (8, Player::Novice),
    ] {
        let time = |seed| {
            let game = player.play(size, seed, 20_000);
            let started = Instant::now();
            review(&game);
            started.elapsed() * 1000 / game.moves().len() as u32
        };
        let times = (FIRST_SEED..FIRST_SEED + 10).map(time).collect();
        println!(
            "1,000 moves on {size}×{size}, one core: {}",
            measure::spread(times)
        );
    }
}
