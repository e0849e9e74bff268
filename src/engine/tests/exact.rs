//! Certain wins and risks, against the plain rules.

use proptest::prelude::*;

use super::support::*;
use crate::{
    engine::*,
    rules::{Board, Direction, Direction::*, samples::*, strategies::cases},
};

#[test]
fn a_long_certain_win_is_found_in_every_corner() {
    for symmetry in 0..8 {
        let (board, turn) = turned(&board(CERTAIN), symmetry);
        let win = certain_win(&board, 15).unwrap();
        assert_eq!(
            (win.target, win.moves, win.first),
            (15, 12, Direction::ALL.map(|way| way == turn(Left)))
        );
    }
}

#[test]
fn a_larger_tile_does_not_count_as_the_target() {
    let far = board("8192 2048 512 2/4096 1024 128 4/2 4 0 0/2 0 0 0");
    let near = board("8192 2048 512 2/4096 1024 128 4/2 4 128 0/2 0 0 0");
    assert_eq!(certain_win(&far, 8), None);
    assert_eq!(certain_win(&near, 8).map(|win| win.moves), Some(1));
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
        let first = |moves| Direction::ALL.map(|way| plainly_wins(board, way, 8, moves));
        let expected = (1..=MOVES).map(|moves| (moves, first(moves))).find(|(_, first)| first.contains(&true));
        let found = certain_win(&board, 8).filter(|win| win.moves <= MOVES);
        prop_assert_eq!(found.map(|win| (win.moves, win.first)), expected, "{}", board);
        longer.set(longer.get() + u32::from(expected.is_some_and(|(moves, _)| moves > 2)));
    });
    assert!(longer.get() > 3, "too few long wins: {longer:?}");
}

/// Every tile and every move, by the plain rules, with no table and no short cut.
fn brute_force(board: &Board, four: f64, moves: i16) -> f64 {
    let after_slide = |slid: Board| {
        let empty: Vec<usize> = (0..slid.cells().len())
            .filter(|&cell| slid.cells()[cell] == 0)
            .collect();
        let with_tile = |cell: usize, exponent: u8| {
            let mut next = slid;
            next.set(cell, exponent);
            brute_force(&next, four, moves - 1)
        };
        let risks = empty
            .iter()
            .map(|&cell| (1.0 - four) * with_tile(cell, 1) + four * with_tile(cell, 2));
        risks.sum::<f64>() / empty.len() as f64
    };
    let slides = Direction::ALL
        .into_iter()
        .filter_map(|way| board.slide(way));
    slides
        .map(|slide| {
            if moves == 0 {
                0.0
            } else {
                after_slide(slide.board())
            }
        })
        .fold(1.0, f64::min)
}

#[test]
fn the_exact_risk_equals_a_plain_brute_force() {
    let uncertain = std::cell::Cell::new(0);
    proptest!(cases(200), |(size in prop::sample::select(["2x4", "3", "4x3", "4", "5"].map(size).to_vec()), seed: u64, before_end in 1..4usize, fours in 1..=2u8, moves in 1..=4i16)| {
        let game = random_game(seeded(size, seed), usize::MAX);
        let board = game.position_after(game.moves().len() - before_end).board;
        let risk = Engine::default().risks_within(&board, Odds::new(fours * 10), moves).into_iter().fold(1.0, f32::min);
        let expected = brute_force(&board, f64::from(fours) / 10.0, moves);
        prop_assert!((f64::from(risk) - expected).abs() < 1e-5, "{board}: {risk} against {expected}");
        uncertain.set(uncertain.get() + u32::from(0.0 < expected && expected < 1.0));
    });
    assert!(
        uncertain.get() > 20,
        "too few boards were at risk: {uncertain:?}"
    );
}
