//! The chances that the coach shows, worked out again by the plain rules.

use std::collections::HashMap;

use twenty48::{
    internals::*,
    rules::{Board, Direction},
};

use crate::bots::{Bot, after_each_tile, highest, is_cornered, legal_moves};
use crate::games::reviewed;

pub fn measure() {
    let mut pairs = Vec::new();
    for (size, games) in [(3, 60), (4, 120), (5, 3)] {
        for (game, review) in reviewed(&[Bot::Novice, Bot::FixedOrder, Bot::Club], size, games) {
            pairs.extend(of_review(&game, &review));
            let board = game.position_after(review.moments[0].index).board;
            let shown = figures(&mut Engine::default(), &board, 10, |_| true);
            pairs.extend(of_figures(&board, &shown.unwrap()));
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

fn chance_of(slid: &Board, mut happens: impl FnMut(&Board) -> f64) -> f64 {
    let boards = after_each_tile(slid).into_iter();
    boards.map(|(board, chance)| chance * happens(&board)).sum()
}

fn slid(board: &Board, way: Direction) -> Board {
    board.slide(way).unwrap().board()
}

fn risk(slid_board: &Board, tiles: usize, known: &mut HashMap<(Board, usize), f64>) -> f64 {
    if slid_board.values().filter(|&value| value == 0).count() > tiles {
        return 0.0;
    }
    if let Some(&risk) = known.get(&(*slid_board, tiles)) {
        return risk;
    }
    let total = chance_of(slid_board, |board| least_risk(board, tiles - 1, known));
    known.insert((*slid_board, tiles), total);
    total
}

fn least_risk(board: &Board, tiles: usize, known: &mut HashMap<(Board, usize), f64>) -> f64 {
    let risks = legal_moves(board)
        .into_iter()
        .map(|way| risk(&slid(board, way), tiles, known));
    risks.fold(1.0, f64::min)
}

fn rows(board: &Board) -> Vec<Vec<u64>> {
    Vec::from_iter(board.values())
        .chunks(board.size())
        .map(<[u64]>::to_vec)
        .collect()
}

/// The tiles along the wall that a move slides to.
fn wall(board: &Board, way: Direction) -> Vec<u64> {
    let (rows, last) = (rows(board), board.size() - 1);
    match way {
        Direction::Up => rows[0].clone(),
        Direction::Down => rows[last].clone(),
        Direction::Left => rows.iter().map(|row| row[0]).collect(),
        Direction::Right => rows.iter().map(|row| row[last]).collect(),
    }
}

/// Whether every legal move takes the largest tile from its corner, or a large one from the big row.
fn is_forced(board: &Board) -> bool {
    use Direction::*;
    let top = highest(board);
    let has_corner = |way: &Direction| {
        let tiles = wall(board, *way);
        tiles[0] == top || tiles[board.size() - 1] == top
    };
    let walls = [Left, Right, Up, Down].into_iter().filter(has_corner);
    let Some(big) = walls.max_by_key(|&way| wall(board, way).iter().sum::<u64>()) else {
        return false;
    };
    let away = [Right, Left, Down, Up][big as usize];
    let breaks = |way: Direction| {
        let (before, after) = (wall(board, big), wall(&slid(board, way), big));
        let pulls = |(was, is): (&u64, &u64)| *was >= (top / 16).max(16) && *is == 0;
        !is_cornered(&slid(board, way)) || (way == away && before.iter().zip(&after).any(pulls))
    };
    top >= 32 && !board.is_over() && legal_moves(board).into_iter().all(breaks)
}

fn trap_chance(slid: &Board) -> f64 {
    let before = rows(slid);
    chance_of(slid, |board| {
        let (after, size) = (rows(board), board.size());
        let mut cells = (0..size).flat_map(|y| (0..size).map(move |x| (y, x)));
        let (y, x) = cells
            .clone()
            .find(|&(y, x)| before[y][x] != after[y][x])
            .unwrap();
        let is_wall = |(v, u): (usize, usize)| {
            v.abs_diff(y) + u.abs_diff(x) != 1 || after[v][u] >= 4 * after[y][x]
        };
        f64::from(cells.all(is_wall))
    })
}

/// Each chance that a review can show, beside the same chance as it is worked out here.
fn of_review(game: &Game, review: &Review) -> Vec<(f32, f64)> {
    let (mut pairs, known) = (Vec::new(), &mut HashMap::new());
    let forced = |slid: &Board| chance_of(slid, |board| is_forced(board).into());
    for mistake in &review.mistakes {
        let board = game.position_after(mistake.index).board;
        let slides = [mistake.played, mistake.better].map(|way| slid(&board, way));
        let (shown, again) = match mistake.difference {
            Difference::Risk(shown) => (shown, slides.map(|slid| risk(&slid, 5, known))),
            Difference::RisksForcedSlide(_, shown) => (shown, slides.each_ref().map(forced)),
            Difference::RisksTrap(shown) => (shown, slides.each_ref().map(trap_chance)),
            _ => continue,
        };
        pairs.extend([shown.worse, shown.better].into_iter().zip(again));
    }
    for moment in &review.moments {
        let slid = slid(&game.position_after(moment.index).board, moment.played);
        let MomentKind::BadLuck(_, misfortune) = moment.kind else {
            continue;
        };
        pairs.extend(match misfortune {
            Misfortune::EndedGame(shown) => vec![(shown, risk(&slid, 1, known))],
            Misfortune::ForcedSlide(_, shown) => vec![(shown, forced(&slid))],
            Misfortune::TookCorner(shown) => {
                vec![(shown, 2.0 / after_each_tile(&slid).len() as f64)]
            }
            Misfortune::RaisedRisk(before, after) => {
                let next = game.position_after(moment.index + 1).board;
                vec![
                    (before, risk(&slid, 5, known)),
                    (after, least_risk(&next, 5, known)),
                ]
            }
            Misfortune::FellBadly => Vec::new(),
        });
    }
    pairs
}

/// The same for the figures of a board.
fn of_figures(board: &Board, figures: &Figures) -> Vec<(f32, f64)> {
    let both = |figures: &MoveFigures| {
        let slid = slid(board, figures.direction);
        [
            (figures.risk, risk(&slid, 5, &mut HashMap::new())),
            (
                figures.forced_chance,
                chance_of(&slid, |board| is_forced(board).into()),
            ),
        ]
    };
    figures.moves.iter().flat_map(both).collect()
}
