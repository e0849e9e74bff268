//! Advice that follows chances: hints, grades, plans, accuracy, luck and drills.

use crate::{
    coach::*,
    engine::{Engine, Formation::*, Level, tests::support::*},
    rules::{Board, Direction::*, Game, Setup, samples::*},
};

fn ranking_of(text: &str) -> Ranking {
    rank(&mut Engine::default(), &board(text), 10, Effort::USUAL)
}

fn from(board: Board, seed: u64) -> Setup {
    Setup {
        board: Some(board),
        ..seeded(board.dimensions(), seed)
    }
}

#[test]
fn late_grades_follow_the_chances() {
    let ranking = ranking_of("0 2 2 8/4 64 128 256/16 512 16384 2048/32 1024 8192 4096");
    assert!(ranking.0[0].direction == Up && ranking.of(Left).unwrap().grade >= Grade::Mistake);
    // Down is as good as up here.
    let ranking = ranking_of("8192 2048 512 0/4096 1024 256 0/128 64 4 2/2 2 2 2");
    assert!([Up, Down].contains(&ranking.0[0].direction));
    assert_eq!(
        ranking_of("1024 2048 4096 8192/512 256 128 64/2 2 2 4/0 0 2 2").0[0].direction,
        Right
    );
}

#[test]
fn hints_make_a_certain_win_in_the_moves_that_they_promise() {
    let mut engine = Engine::default();
    for seed in 0..20 {
        let (mut game, mut promised) = (Game::new(from(board(CERTAIN), seed)), 13);
        while game.board().highest() < 15 {
            let best = rank(&mut engine, &game.board(), 10, Effort::USUAL).0[0];
            assert!(best.win.unwrap().moves < promised, "{}", game.board());
            promised = best.win.unwrap().moves;
            game.play(best.direction);
        }
    }
}

#[test]
fn on_2x4_the_result_less_the_start_is_luck_less_errors() {
    let (mut engine, start, mut results) =
        (Engine::default(), board("128 32 8 0/2 0 0 2"), Vec::new());
    let first = engine.quick_chances(&start, 10).unwrap().best();
    for seed in 0..12 {
        let (mut game, mut random) = (Game::new(from(start, seed)), random(seed));
        while game.board().highest() < 8 && !game.board().is_over() {
            let hinted = hint(&mut engine, &game.board(), 10, Effort::USUAL).unwrap();
            game.play(if game.moves().len() % 16 == 9 {
                any_direction(&mut random)
            } else {
                hinted
            });
        }
        let (review, result) = (
            review(&mut engine, &game, |_| true).unwrap(),
            f32::from(game.board().highest() == 8),
        );
        let errors: f32 = review.judged.iter().map(|judged| judged.error).sum();
        assert!(
            (result - first - review.luck.unwrap().gain + errors).abs() < 1e-3,
            "{seed}"
        );
        assert_eq!(
            review.accuracy.share() == Some(1.0),
            errors == 0.0,
            "{seed}"
        );
        results.push(result);
    }
    assert!(results.contains(&0.0) && results.contains(&1.0));
}

#[test]
fn accuracy_ranks_players_and_leaves_out_forced_moves() {
    let mut engine = Engine::default();
    let games = [
        engine.play_game(seeded(4, 2), Level::Quick, 400),
        random_game(seeded(4, 2), usize::MAX),
    ];
    let [strong, blind] = games.map(|game| {
        review(&mut engine, &game, |_| true)
            .unwrap()
            .accuracy
            .share()
            .unwrap()
    });
    assert!(strong > 0.95 && blind < 0.6, "{strong} and {blind}");
    let mut accuracy = Accuracy::default();
    accuracy.add(&board("2 4 2/4 2 4/0 0 0"), 0.0, None);
    assert_eq!(accuracy.share(), None);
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
fn every_drill_is_judged_by_chances_and_hints_win_most() {
    let mut engine = Engine::default();
    for drill in Drill::ladder() {
        let plan = Plan::of(&drill.board()).unwrap();
        assert_eq!(
            (plan.formation, plan.building),
            (drill.formation, drill.building)
        );
        assert_eq!(
            engine.quick_chances(&drill.board(), 10).unwrap().target(),
            drill.target()
        );
        let wins = |&seed: &u64| {
            let mut game = Game::new(from(drill.board(), seed));
            let quick = Effort {
                budget: 1000,
                depth: 1,
            };
            while !drill.is_won(&game.board())
                && let Some(way) = hint(&mut engine, &game.board(), 10, quick)
            {
                game.play(way);
            }
            drill.is_won(&game.board())
        };
        let won = (0..3).filter(wins).count();
        assert!(won >= 2, "{drill}: {won}");
    }
}
