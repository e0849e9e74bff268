//! One board at a time: patterns, rankings, figures and puzzles.

use crate::{
    coach::{advice::features::Features, *},
    engine::{Engine, Odds, tests::support::*},
    rules::{Board, Direction, Direction::*, samples::*},
};

pub const FORCED: &str = "2048 512 256 128/8 32 64 32/2 8 2 2/0 0 0 0";

fn ranking_of(board: &Board) -> Ranking {
    rank(&mut Engine::default(), board, 10, Effort::USUAL)
}

fn difference(board: &Board, worse: Direction, better: Direction) -> Difference {
    let (odds, risks) = (Odds::new(10), Engine::default().risks(board, Odds::new(10)));
    let features = Compared {
        worse: Features::after(board, worse, odds).unwrap(),
        better: Features::after(board, better, odds).unwrap(),
    };
    Difference::between(board, features, Compared::of(risks, worse, better), None)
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
        (TRAP, Right, Left, TileTrapped),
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
            let found = difference(&board, way(worse), way(better));
            assert_eq!(found.pattern(), pattern, "{board}: {found:?}");
        }
    }
}

#[test]
fn the_chance_of_a_forced_slide_is_exact() {
    // Left needs a 2 in one of five cells, and right a 4.
    let Difference::RisksForcedSlide(Down, chances) = difference(&board(FORCED), Left, Right)
    else {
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
            let ranking = rank(&mut engine, &board, fours, Effort::USUAL);
            assert_eq!(
                ranking.best().map(|best| best.direction),
                hint(&mut engine, &board, fours, Effort::USUAL)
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
            match hint(
                &mut engine,
                &board,
                fours,
                Effort {
                    budget: 1000,
                    depth: 1,
                },
            ) {
                Some(direction) => assert!(board.slide(direction).is_some(), "{board}"),
                None => assert!(board.is_over(), "{board}"),
            }
        }
    }
}

#[test]
fn the_hint_takes_no_needless_risk_on_a_tight_board() {
    let mut engine = Engine::default();
    for text in [
        "1024 512 256 64/32 64 128 32/8 32 8 2/0 2 4 8",
        "2048 64 4 4/512 32 16 8/256 16 32 2/2 128 16 2",
        "4 4 2 2/4 16 512 256/16 32 64 4/2048 1024 128 32",
    ] {
        let risks = engine.risks(&board(text), Odds::new(10));
        let way = hint(&mut engine, &board(text), 10, Effort::USUAL).unwrap();
        assert!(risks[way as usize] < 0.005, "{text}: {way:?} in {risks:?}");
    }
}

#[test]
fn giving_up_the_corner_is_unsound() {
    let board = board("1024 512 256 64/32 16 4 0/8 2 0 0/0 0 0 0");

    assert!(!ranking_of(&board).of(Down).unwrap().grade.is_sound());
}

#[test]
fn figures_count_trial_games_to_the_next_big_tile_and_can_be_stopped() {
    let (board, mut engine) = (
        board("0 64 128 256/16 4 2 4/32 32 64 128/4 8 16 8"),
        Engine::default(),
    );
    let shown = figures(&mut engine, &board, 10, |_| true).unwrap();
    let of = |way| {
        shown
            .moves
            .iter()
            .find(|open| open.direction == way)
            .unwrap()
    };
    assert!(shown.chances.target() == 9 && !shown.chances.of(Right).is_exact);
    assert!(
        shown.chances.of(Up).share < 0.2 && shown.chances.of(Right).share > 0.4,
        "{shown:?}"
    );
    assert!(
        of(Up).risk == 0.9 && of(Up).successes.unwrap() < TRIALS / 5,
        "{shown:?}"
    );
    assert!(
        (1..TRIALS).contains(&of(Right).successes.unwrap()),
        "{shown:?}"
    );
    assert_eq!(figures(&mut engine, &board, 10, |_| false), None);
}

#[test]
fn the_named_tile_is_one_that_is_near_and_not_on_the_board() {
    for (text, tile) in [
        ("2 0 0 0/0 0 0 0/0 0 0 0/0 0 0 2", 512),
        ("16384 4096 2048 0/2 0 0 0/0 0 0 0/0 0 0 0", 8192),
        ("16384 4096 2 0/2 0 0 0/0 0 0 0/0 0 0 0", 2048),
    ] {
        assert_eq!(1 << players::next_big_tile(&board(text)), tile, "{text}");
    }
    let huge = board("131072 4 131072 2/2 0 0 0/0 0 0 0/0 0 0 0");
    let chances = best_play(&mut Engine::default(), &huge, 10, |_| true).unwrap();
    assert!(
        chances.target() == 18 && chances.best() > 0.5,
        "{chances:?}"
    );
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

#[test]
fn a_solution_that_was_stopped_is_not_begun_again() {
    let opening = board("2 0 0 0/0 0 0 2");
    let stopped = best_play(&mut Engine::default(), &opening, 10, |_| false);
    assert_eq!(stopped, None);
}
