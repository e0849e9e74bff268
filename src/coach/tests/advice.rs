//! One board at a time: patterns, rankings, plans and puzzles.

use super::ranking_of;
use crate::{
    coach::{Formation::*, advice::features::Features, *},
    engine::{Engine, Odds, tests::support::*},
    rules::{Board, Direction, Direction::*, samples::*},
};

pub const FORCED: &str = "2048 512 256 128/8 32 64 32/2 8 2 2/0 0 0 0";

fn drawback(board: &Board, worse: Direction, better: Direction) -> Drawback {
    let (odds, risks) = (Odds::new(10), Engine::default().risks(board, Odds::new(10)));
    let [worse, better] = [worse, better]
        .map(|way| Features::after(board, way, odds, None, risks[way as usize]).unwrap());
    Drawback::all(board, &worse, &better).next().unwrap()
}

#[test]
fn each_pattern_is_found_in_every_corner() {
    use Pattern::*;
    for (text, worse, better, pattern) in [
        (
            "512 64 8 0/4 2 0 0/0 0 0 0/0 0 0 2",
            Right,
            Up,
            CornerGivenUp,
        ),
        ("512 256 64 8/16 4 0 0/8 0 0 0/2 0 0 2", Down, Up, RowBroken),
        (FORCED, Left, Right, ForcedSlide),
        ("0 512 64 8/0 4 2 0/0 0 0 0/0 0 0 2", Up, Left, ReturnMissed),
        (
            "1024 32 16 4/512 128 32 16/8 512 16 8/32 2 0 2",
            Down,
            Right,
            TileTrapped,
        ),
        ("512 128 32 8/4 2 0 0/4 2 0 0/0 0 0 2", Left, Up, Crowding),
        (
            "512 128 64 4/4 32 0 32/2 0 0 0/0 0 2 0",
            Up,
            Left,
            MergeMissed,
        ),
        (TRAP, Up, Left, RescueMissed),
    ] {
        for symmetry in 0..8 {
            let (board, way) = turned(&board(text), symmetry);
            let found = drawback(&board, way(worse), way(better));
            assert_eq!(found.pattern(), pattern, "{board}: {found:?}");
        }
    }
}

#[test]
fn the_chance_of_a_forced_slide_is_exact() {
    // Left needs a 2 in one of five cells, and right a 4.
    let Drawback::RisksForcedSlide(Down, chances) = drawback(&board(FORCED), Left, Right) else {
        panic!("no forced slide down");
    };
    assert!((chances.worse - 0.9 / 5.0).abs() < 1e-6 && (chances.better - 0.1 / 5.0).abs() < 1e-6);
}

#[test]
fn a_ranking_has_each_open_move_once_and_the_hint_first() {
    let (mut random, mut engine) = (random(4), Engine::default());
    for (size, highest) in (3..=8).flat_map(|size| [3, 9, 17, 30].map(|highest| (size, highest))) {
        let board = any_board(size, highest, &mut random);
        let open = Direction::ALL
            .into_iter()
            .filter(|&way| board.slide(way).is_some());
        for fours in [10, 20] {
            let ranking = rank(&mut engine, Question::new(board, fours));
            assert_eq!(
                ranking.best().map(|best| best.direction),
                hint(&mut engine, Question::new(board, fours))
            );
            assert!(ranking.0.is_sorted_by_key(|ranked| ranked.grade));
            assert_eq!(
                ranking.0.len(),
                open.clone().filter_map(|way| ranking.of(way)).count()
            );
            assert_eq!(ranking.0.len(), open.clone().count());
        }
    }
}

#[test]
fn the_hint_is_a_legal_move_on_every_size_with_any_tiles() {
    let (mut random, mut engine) = (random(3), Engine::default());
    for (size, highest) in
        crate::rules::Size::all().flat_map(|size| [3, 11, 17, 30].map(|highest| (size, highest)))
    {
        for fours in [10, 20] {
            let board = any_board(size, highest, &mut random);
            match hint(&mut engine, Question::new(board, fours)) {
                Some(direction) => assert!(board.slide(direction).is_some(), "{board}"),
                None => assert!(board.is_over(), "{board}"),
            }
        }
    }
}

#[test]
fn the_hint_takes_no_needless_risk_on_a_tight_board() {
    let text = "2048 64 4 4/512 32 16 8/256 16 32 2/2 128 16 2";
    let risks = Engine::default().risks(&board(text), Odds::new(10));
    let way = ranking_of(text).0[0].direction;
    assert!(risks[way as usize] < 0.005, "{way:?} in {risks:?}");
}

#[test]
fn giving_up_the_corner_is_unsound() {
    let ranking = ranking_of("1024 512 256 64/32 16 4 0/8 2 0 0/0 0 0 0");

    assert!(!ranking.of(Down).unwrap().grade.is_sound());
}

#[test]
fn the_formation_and_the_tile_being_built_are_named_in_every_corner() {
    for (text, expected) in [
        (CERTAIN, Some((Snake, 9))),
        (
            "8192 2048 512 0/4096 1024 256 0/128 64 4 2/2 2 2 2",
            Some((Block, 8)),
        ),
        ("1024 512 128 16/2 4 8 8/0 0 0 0/0 0 2 0", Some((Snake, 7))),
        ("1024 256 8 2/512 128 4 0/2 0 0 0/0 0 0 0", Some((Block, 7))),
        ("2 1024 512 256/2 4 8 8/0 0 0 0/0 0 2 0", None),
        ("128 64 32 16/2 4 8 8/0 0 0 0/0 0 2 0", None),
    ] {
        for symmetry in 0..8 {
            let plan = Plan::of(&turned(&board(text), symmetry).0);
            assert_eq!(
                plan.map(|plan| (plan.formation, plan.building)),
                expected,
                "{text}"
            );
        }
    }
}

#[test]
fn every_lesson_still_has_a_clear_answer_and_every_pattern_has_lessons() {
    let mut engine = Engine::default();
    for Lesson { puzzle, .. } in LESSONS.iter() {
        let sets_it = |way| {
            crate::coach::puzzle(&mut engine, &puzzle.board, way, puzzle.fours) == Some(*puzzle)
        };
        assert!(
            crate::rules::Direction::ALL.into_iter().any(sets_it),
            "{puzzle:?}"
        );
    }
    for pattern in Pattern::LESSONS {
        let lessons = LESSONS
            .iter()
            .filter(|lesson| lesson.puzzle.pattern == pattern);
        assert!(
            lessons.clone().count() >= 5 && lessons.is_sorted_by_key(|lesson| lesson.difficulty)
        );
    }
}

#[test]
fn the_risk_is_that_of_the_real_board_however_large_its_tiles() {
    let board = board("32768 16384 8192 4096/256 512 1024 2048/128 64 32 16/0 2 2 8");
    let risks = Engine::default().risks(&board, Odds::new(10));
    assert!(
        risks[Down as usize] > 0.999 && risks[Right as usize] < 0.5,
        "{risks:?}"
    );
}
