//! Whether reviews blame the right moves, and rank players by their strength.

use twenty48::{
    internals::*,
    rules::{Board, Direction},
};

use crate::{
    bots::Bot,
    games::{review_of, reviewed},
    measure::for_seeds,
    measure::mean,
    plain::*,
};

pub fn turning_points() {
    const TRIALS: u64 = 100;
    for bot in [Bot::FixedOrder, Bot::Novice, Bot::Club] {
        let games = reviewed(&[bot], 40);
        let points = Vec::from_iter(
            games
                .iter()
                .map(|(_, review)| (review, review.turning_point().unwrap())),
        );
        let at_end = points
            .iter()
            .filter(|(review, point)| review.moves - point.index <= 3);
        let own = points.iter().filter(|(_, point)| point.better().is_some());
        // The club player plays on from both moves.
        let gains = for_seeds(games.len() as u64, |engine, seed| {
            let (game, review) = &games[seed as usize % games.len()];
            let point = review.turning_point().unwrap();
            let board = game.position_after(point.index).board;
            let target = 2048.max(2 * highest(&board));
            let mut percent_after = |first: Direction| {
                let makes_it = |&trial: &u64| {
                    let mut game = Game::new(Setup {
                        board: Some(board),
                        ..seeded(4, seed << 20 | trial)
                    });
                    let mut next = Some(first);
                    while let Some(way) = next.filter(|_| highest(&game.board()) < target) {
                        game.play(way);
                        next = Strength::Club.choose(engine, &game.board(), 10);
                    }
                    highest(&game.board()) >= target
                };
                ((0..TRIALS).filter(makes_it).count() as u64 * 100 / TRIALS) as f64
            };
            Some(percent_after(point.better()?) - percent_after(point.played))
        });
        println!(
            "{bot:?}: of {} turning points, {} are in the last three moves and {} are the bot's choice, which cost the club player {} points",
            games.len(),
            at_end.count(),
            own.count(),
            mean(&Vec::from_iter(gains.into_iter().flatten()))
        );
        let mistakes = Vec::from_iter(games.iter().flat_map(|(_, review)| &review.mistakes));
        let vague = mistakes
            .iter()
            .filter(|found| matches!(found.drawback, Drawback::LowersChance(_)));
        println!(
            "  {} of {} mistakes have no reason but their number",
            vague.count(),
            mistakes.len()
        );
    }
}

/// Needless: another move kept the corner, and was no likelier to lose within five moves.
/// Lasting: the tile was in no corner for the next ten moves.
pub fn lost_corners_are_named() {
    let (mut losses, mut named) = (0, 0);
    for (game, review) in reviewed(&[Bot::Club, Bot::Club, Bot::Novice], 100) {
        let boards =
            Vec::from_iter((0..=review.moves).map(|index| game.position_after(index).board));
        for (index, [board, later @ ..]) in boards.array_windows::<11>().enumerate() {
            if highest(board) < 512 || !is_cornered(board) || later.iter().any(is_cornered) {
                continue;
            }
            let risk_of = |way| risk(&slid(board, way), 5, &mut Default::default());
            let is_needless = (legal_moves(board).into_iter()).any(|way| {
                is_cornered(&slid(board, way)) && risk_of(way) <= risk_of(game.moves()[index])
            });
            let names_it = |moment: &Moment| {
                moment.index == index && moment.pattern() == Pattern::CornerGivenUp
            };
            losses += usize::from(is_needless);
            named += usize::from(is_needless && review.moments.iter().any(names_it));
        }
    }
    println!("needless, lasting losses of the corner in 100 games: {named} of {losses} named");
}

/// No game is marked as coached, so the engine's moves are judged like any other's.
pub fn accuracy_follows_strength() {
    type Choose<'a> = &'a (dyn Fn(&mut Engine, &Board, &mut Random) -> Option<Direction> + Sync);
    let players: [(&str, Choose); 7] = [
        ("random", &|_, board, random| {
            Bot::Random.choose(board, random)
        }),
        ("fixed order", &|_, board, random| {
            Bot::FixedOrder.choose(board, random)
        }),
        ("novice", &|_, board, random| {
            Bot::Novice.choose(board, random)
        }),
        ("club bot", &|_, board, random| {
            Bot::Club.choose(board, random)
        }),
        ("club", &|engine, board, _| {
            Strength::Club.choose(engine, board, 10)
        }),
        ("expert", &|engine, board, _| {
            Strength::Expert.choose(engine, board, 10)
        }),
        ("quick", &|engine, board, _| {
            engine.best_move(board, 10, Level::Quick.budget())
        }),
    ];
    for (name, choose) in players {
        let games = for_seeds(24, |engine, seed| {
            let game = crate::bots::play(seeded(4, seed), 2000, |board, random| {
                choose(engine, board, random)
            });
            (
                game.score() as f64,
                review_of(engine, &game).accuracy.share(),
            )
        });
        let accuracies = games
            .iter()
            .filter_map(|game| Some(100.0 * f64::from(game.1?)));
        let score = games.iter().map(|game| game.0).sum::<f64>() / games.len() as f64;
        println!(
            "{name}: {score:.0} points, and an accuracy of {}",
            mean(&Vec::from_iter(accuracies))
        );
    }
}
