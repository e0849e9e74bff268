//! Chances and certain wins, against the plain rules and against known values.

use proptest::prelude::*;
use rustc_hash::FxHashMap;

use super::support::*;
use crate::{
    engine::{search::next_target, *},
    rules::{Board, Direction, Direction::*, Setup, samples::*, strategies::cases},
};

fn with_new_tiles(slid: Board) -> impl Iterator<Item = [Board; 2]> {
    let empty = (0..slid.cells().len()).filter(move |&cell| slid.cells()[cell] == 0);
    empty.map(move |cell| [1, 2].map(|exponent| with_tile(&slid, cell, exponent)))
}

fn plain_chance(
    board: Board,
    way: Direction,
    target: u8,
    four: f64,
    known: &mut FxHashMap<Board, f64>,
) -> f64 {
    let Some(slid) = board.slide(way).map(|slide| slide.board()) else {
        return 0.0;
    };
    if let Some(chance) = (slid.highest() >= target)
        .then_some(1.0)
        .or(known.get(&slid).copied())
    {
        return chance;
    }
    let mut best = |next| {
        // Nothing beats a certainty, and the other moves lead far.
        let more = |best: f64, way| match best < 1.0 {
            true => best.max(plain_chance(next, way, target, four, known)),
            false => best,
        };
        let wins = |way| plainly_wins(next, way, target, 1);
        (Direction::ALL.into_iter()).fold(Direction::ALL.into_iter().any(wins).into(), more)
    };
    let total: f64 = with_new_tiles(slid)
        .map(|[two, other]| (1.0 - four) * best(two) + four * best(other))
        .sum();
    *known
        .entry(slid)
        .or_insert(total / with_new_tiles(slid).count() as f64)
}

fn plainly_wins(board: Board, way: Direction, target: u8, moves: u8) -> bool {
    let goes_on = |next| {
        Direction::ALL
            .into_iter()
            .any(|way| plainly_wins(next, way, target, moves - 1))
    };
    board.slide(way).is_some_and(|slide| {
        slide.board().highest() >= target
            || moves > 1 && with_new_tiles(slide.board()).flatten().all(goes_on)
    })
}

#[test]
fn exact_chances_equal_a_plain_recursion_whatever_was_solved_before() {
    let mut engine = Engine::default();
    for (text, target) in [
        ("128 64 32 8/2 4 0 2", 8),
        ("32 128/64 2/8 0/2 4", 8),
        ("1048576 524288 262144 131072/2 0 65536 65536", 21),
    ] {
        for fours in [20, 10] {
            let (board, mut known) = (board(text), FxHashMap::default());
            let chances = engine.exact_chances(&board, fours, |_| true).unwrap();
            for way in Direction::ALL {
                let (found, expected) = (
                    chances.of(way),
                    plain_chance(board, way, target, f64::from(fours) / 100.0, &mut known),
                );
                assert!(found.is_exact && found.target == target);
                assert!(
                    (f64::from(found.share) - expected).abs() < 1e-5,
                    "{text}, {way:?}: {found:?} against {expected}"
                );
            }
            assert!(chances.best() > 0.0, "{text}");
        }
    }
}

/// The plain recursion would take minutes on 3×3.
#[test]
fn each_chance_of_a_3x3_game_is_the_mean_of_the_best_that_can_follow() {
    let (mut engine, start) = (Engine::default(), board("256 128 64/4 16 32/2 0 4"));
    let game = engine.play_game(
        Setup {
            board: Some(start),
            ..seeded(3, 1)
        },
        Level::Quick,
        5,
    );
    let mut chances = |board: Board| engine.exact_chances(&board, 10, |_| true).unwrap();
    assert!(chances(start).best() > 0.5);
    for (index, &way) in game.moves().iter().enumerate() {
        let before = game.position_after(index).board;
        let (found, slid) = (
            chances(before).of(way).share,
            before.slide(way).unwrap().board(),
        );
        let next = Vec::from_iter(
            with_new_tiles(slid)
                .map(|[two, four]| 0.9 * chances(two).best() + 0.1 * chances(four).best()),
        );
        assert!(
            (found - next.iter().sum::<f32>() / next.len() as f32).abs() < 1e-5,
            "{before}"
        );
    }
}

#[test]
fn a_solution_that_was_stopped_or_extended_gives_the_same_chances() {
    let (earlier, later) = (board("128 32 8 0/2 0 0 2"), board("128 64 8 4/2 0 0 2"));
    let (mut engine, fresh) = (
        Engine::default(),
        Engine::default().exact_chances(&earlier, 10, |_| true),
    );
    engine.exact_chances(&later, 10, |_| true).unwrap();
    assert_eq!(
        engine.exact_chances(&earlier, 10, |share| share < 0.9),
        None
    );
    assert_eq!(engine.exact_chances(&earlier, 10, |_| true), fresh);
}

#[test]
fn a_tile_that_cannot_fit_has_no_chance() {
    let chances = Engine::default().exact_chances(&board("1024 2 0/0 0 0/0 0 0"), 10, |_| false);
    assert_eq!(chances, Some(Chances::new(11, [0.0; 4], true)));
}

/// The values are from the analysis tables of macroxue/2048-ai.
#[test]
fn endgame_estimates_are_near_the_published_values_in_every_corner() {
    let mut engine = Engine::default();
    for (text, way, known) in [
        (
            "0 2 2 8/4 64 128 256/16 512 16384 2048/32 1024 8192 4096",
            Up,
            1.0,
        ),
        (
            "0 2 2 8/4 64 128 256/16 512 16384 2048/32 1024 8192 4096",
            Left,
            0.78,
        ),
        (
            "1024 2048 4096 8192/512 256 128 64/2 2 2 4/0 0 2 2",
            Right,
            0.976849,
        ),
        (
            "8192 2048 512 0/4096 1024 256 0/128 64 4 2/2 2 2 2",
            Up,
            0.990791,
        ),
    ] {
        for symmetry in 0..8 {
            let (board, turn) = turned(&board(text), symmetry);
            let found = engine.quick_chances(&board, 10).unwrap().of(turn(way));
            assert!(!found.is_exact && found.target == board.highest() + 1);
            assert!(
                (found.share - known).abs() < 0.03,
                "{board}: {found:?} against {known}"
            );
        }
    }
}

#[test]
fn an_estimate_is_near_the_share_of_games_that_the_book_wins() {
    let (mut engine, start) = (
        Engine::default(),
        board("16384 4096 1024 256/8192 2048 512 128/2 2 2 4/0 0 2 2"),
    );
    let estimate = engine.quick_chances(&start, 10).unwrap().best();
    let play = |seed| {
        engine.play_game(
            Setup {
                board: Some(start),
                ..seeded(4, seed)
            },
            Level::Quick,
            110,
        )
    };
    let wins = (0..400)
        .map(play)
        .filter(|game| game.board().highest() == 15)
        .count();
    // So many games stray by about 0.017.
    assert!(
        (wins as f32 / 400.0 - estimate).abs() < 0.05,
        "{wins} against {estimate}"
    );
}

#[test]
fn a_shift_of_the_locked_tiles_is_not_best_by_a_small_lead() {
    let roomy = board("32768 8192 2048 512/16384 4096 1024 256/0 0 32 8/0 0 2 2");
    let chances = Engine::default().quick_chances(&roomy, 10).unwrap();
    assert!(chances.cost(Down) > 0.0 && chances.of(Down).share > 0.0);
}

#[test]
fn a_long_certain_win_is_found_in_every_corner() {
    for symmetry in 0..8 {
        let (board, turn) = turned(&board(CERTAIN), symmetry);
        let win = certain_win(&board).unwrap();
        assert_eq!(
            (win.target, win.moves, win.first),
            (15, 12, Direction::ALL.map(|way| way == turn(Left)))
        );
    }
}

#[test]
fn a_win_is_certain_exactly_where_a_plain_search_says_so() {
    const MOVES: u8 = 4;
    let longer = std::cell::Cell::new(0);
    let tiles = (3..8u8).prop_flat_map(|least| {
        let chain = Vec::from_iter([least].into_iter().chain(least..8));
        let small = prop::collection::vec(0..4u8, 9 - chain.len());
        small.prop_flat_map(move |small| Just([&chain[..], &small].concat()).prop_shuffle())
    });
    proptest!(cases(400), |(tiles in tiles)| {
        let board = board_of(3, |x, y| tiles[3 * y + x].into());
        let first = |moves| Direction::ALL.map(|way| plainly_wins(board, way, next_target(&board), moves));
        let expected = (1..=MOVES).map(|moves| (moves, first(moves))).find(|(_, first)| first.contains(&true));
        let found = certain_win(&board).filter(|win| win.moves <= MOVES);
        prop_assert_eq!(found.map(|win| (win.moves, win.first)), expected, "{}", board);
        longer.set(longer.get() + u32::from(expected.is_some_and(|(moves, _)| moves > 2)));
    });
    assert!(longer.get() > 3, "too few long wins: {longer:?}");
}
