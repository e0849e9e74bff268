//! Hints and flags on 2×4 and 3×3, against the exact solution.

use twenty48::{internals::*, rules::Board};

use crate::{bots::Bot, games::reviewed, measure::mean, whole_game::Solution};

pub fn measure() {
    measure_on(Size::TWO_BY_FOUR);
    measure_on(Size::THREE_BY_THREE);
}

fn measure_on(size: Size) {
    let (solution, mut engine) = (Solution::solve(size), Engine::default());
    println!(
        "perfect play on {}×{}: {:.1} points",
        size.rows(),
        size.columns(),
        solution.mean_score()
    );
    let points_after =
        |board: &Board| solution.points_after(boards::packed::pack(board, 15).unwrap());
    // Each move's loss of points, its share of the points to come, and whether it is flagged.
    let mut moves: Vec<(f32, f32, bool)> = Vec::new();
    let mut hint_losses = Vec::new();
    for (game, review) in reviewed(&[Bot::FixedOrder, Bot::Novice, Bot::Club], size, 300) {
        for (index, &played) in game.moves().iter().enumerate() {
            let board = game.position_after(index).board;
            let points = points_after(&board);
            let best = points.into_iter().fold(0.0, f32::max);
            let loss = best - points[played as usize];
            let is_flagged = review.mistakes.iter().any(|found| found.index == index);
            moves.push((loss, loss / best.max(1.0), is_flagged));
            let hinted = hint(&mut engine, &board, 10, Effort::USUAL).unwrap();
            hint_losses.push(f64::from(best - points[hinted as usize]));
        }
    }
    println!("points that a hint loses: {}", mean(&hint_losses));
    println!(
        "points that the bots' moves lose: {}",
        mean(&Vec::from_iter(moves.iter().map(|found| found.0.into())))
    );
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
