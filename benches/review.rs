//! How honest the review is, and how quick. `docs/coach.md` gives the method.
//!
//! `cargo bench --no-default-features --bench review`

mod measure;

use std::time::Instant;

use rand::RngExt;
use twenty48::{
    internals::*,
    rules::{Board, Direction, Direction::*},
};

/// The independent evaluation: other luck than the review's, a deeper player, a longer reach.
const LONG_TRIALS: u32 = 400;
const PLANTED: usize = 50;
const CHECKED_FLAGS: usize = 60;

fn main() {
    let strong: Vec<Game> = (9000..9004)
        .map(|seed| Coach::default().play_game(seeded(4, seed), Level::Standard, usize::MAX))
        .collect();
    flags_in_strong_games(&strong);
    planted_mistakes(&strong);
    flags_in_weak_games();
    time_reviews(&strong);
}

fn review(game: &Game) -> Review {
    Coach::default().review(game, |_| true).unwrap()
}

/// How much more often the first move loses than the second, and the standard error of that.
fn long_evaluation(board: &Board, moves: [Direction; 2], count: u32, seed: u64) -> (f64, f64) {
    let trials = Trials {
        odds: Odds::new(10),
        moves: 150,
        depth: 2,
        seed,
    };
    let shares = Coach::default()
        .count_losses(board, moves, trials, count)
        .map(|lost| f64::from(lost) / f64::from(count));
    let variance: f64 = shares
        .iter()
        .map(|share| share * (1.0 - share) / f64::from(count))
        .sum();
    (shares[0] - shares[1], variance.sqrt())
}

fn flags_in_strong_games(games: &[Game]) {
    let moves: usize = games.iter().map(|game| game.moves().len()).sum();
    let flags: usize = games.iter().map(|game| review(game).mistakes.len()).sum();
    println!("strong games: {flags} flags in {moves} moves");
}

/// A random other move at a random moment, kept if it raises the risk by 20 points or more.
fn planted_mistakes(games: &[Game]) {
    let (mut random, mut tried, mut planted, mut found) = (random(1), 0, 0, 0);
    while planted < PLANTED {
        let game = &games[random.random_range(0..games.len())];
        let index = random.random_range(0..game.moves().len());
        let (board, pair) = (
            game.position_after(index).board,
            [any_direction(&mut random), game.moves()[index]],
        );
        if pair[0] == pair[1] || board.slide(pair[0]).is_none() {
            continue;
        }
        tried += 1;
        // A short look first spares the long one for the many harmless moves.
        if long_evaluation(&board, pair, 16, 2).0 < 0.15
            || long_evaluation(&board, pair, LONG_TRIALS, 3).0 < 0.2
        {
            continue;
        }
        let mut spoilt = game.clone();
        spoilt.seek(index);
        spoilt.play(pair[0]);
        let mut review = Review::blank(&spoilt);
        Coach::default().review_span(&spoilt, index..index + 1, &mut review);
        planted += 1;
        found += review.mistakes.len();
    }
    println!("planted mistakes: {found} of {planted} found, from {tried} moves tried");
}

/// Random moves; a fixed order of preference; and the most points at once.
fn weak_game(seed: u64) -> Game {
    if seed.is_multiple_of(3) {
        return random_game(seeded(4, seed), usize::MAX);
    }
    let mut game = Game::new(seeded(4, seed));
    while !game.board().is_over() {
        let open = [Up, Right, Down, Left]
            .into_iter()
            .filter_map(|way| Some((way, game.board().slide(way)?)));
        let (way, _) = open
            .max_by_key(|(_, slide)| slide.points() * (seed % 3 - 1))
            .unwrap();
        game.play(way);
    }
    game
}

fn flags_in_weak_games() {
    let (mut checked, mut confirmed, mut games) = (0, 0, 0);
    while checked < CHECKED_FLAGS {
        let game = weak_game(games);
        games += 1;
        for mistake in review(&game).mistakes {
            let board = game.position_after(mistake.index).board;
            let (rise, error) =
                long_evaluation(&board, [mistake.played, mistake.better], LONG_TRIALS, 4);
            checked += 1;
            confirmed += usize::from(rise >= 0.05 && rise >= 2.0 * error);
        }
    }
    println!("weak players: {confirmed} of {checked} flags confirmed, in {games} games");
}

/// The coach's play with one random move in twenty, which lasts about as long as a person's.
fn careless_game(seed: u64) -> Game {
    let (mut game, mut coach, mut random) =
        (Game::new(seeded(4, seed)), Coach::default(), random(seed));
    while game.moves().len() < 1000 && !game.board().is_over() {
        match random.random_ratio(1, 20) {
            true => _ = game.play(any_direction(&mut random)),
            false => _ = coach.play(&mut game, Level::Quick),
        }
    }
    game
}

fn time_reviews(strong: &[Game]) {
    let last_thousand = |game: &Game| {
        let started = Instant::now();
        let span = game.moves().len() - 1000..game.moves().len();
        Coach::default().review_span(game, span, &mut Review::blank(game));
        started.elapsed()
    };
    let careless = (0..)
        .map(careless_game)
        .filter(|game| game.moves().len() == 1000)
        .take(10);
    let times = careless.map(|game| last_thousand(&game)).collect();
    println!("1,000 careless moves, one core: {}", measure::spread(times));
    println!(
        "last 1,000 moves of a strong game, one core: {}",
        measure::spread(strong.iter().map(last_thousand).collect())
    );
}
