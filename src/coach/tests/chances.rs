//! The number of each move, against the plain rules and against the real games of its player.

use rustc_hash::FxHashMap;

use super::{from, plain::count_of, ranking_of};
use crate::{
    coach::{
        assessment::{Assessment, assess},
        *,
    },
    engine::{Engine, Level, tables::Tables, tests::support::*},
    rules::{Board, Direction, Direction::*, Game, samples::*},
};

fn assessed(engine: &mut Engine, board: Board, fours: u8) -> Assessment {
    assess(engine, Question::new(board, fours), |_| true).unwrap()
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
            let chances = assessed(&mut engine, board, fours);
            for way in chances.legal_moves() {
                let found = chances.chance(way).unwrap();
                let expected =
                    plain_chance(board, way, target, f64::from(fours) / 100.0, &mut known);
                assert!(
                    found.is_exact
                        && found.goal
                            == Goal {
                                player: Player::Perfect,
                                target
                            }
                );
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
    let game = engine.play_game(from(start, 1), Level::Quick, 5);
    let mut chances = |board: Board| assessed(&mut engine, board, 10);
    assert!(chances(start).best() > 0.5);
    for (index, &way) in game.moves().iter().enumerate() {
        let before = game.position_after(index).board;
        let (found, slid) = (
            chances(before).chance(way).unwrap().share,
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
fn a_solution_that_was_stopped_gives_no_answer_and_later_the_same_chances() {
    let (earlier, later) = (board("128 32 8 0/2 0 0 2"), board("128 64 8 4/2 0 0 2"));
    let (mut engine, fresh) = (
        Engine::default(),
        assessed(&mut Engine::default(), earlier, 10),
    );
    assessed(&mut engine, later, 10);
    assert!(assess(&mut engine, Question::new(earlier, 10), |share| share < 0.9).is_none());
    assert_eq!(assessed(&mut engine, earlier, 10).shares, fresh.shares);
}

#[test]
fn the_player_and_the_target_follow_the_size_and_the_largest_tile_alone() {
    for (text, fours, expected) in [
        ("2 0 0/0 0 0/0 0 2", 20, Some(("perfect", 256))),
        ("256 2/0 0/0 0/0 0", 10, Some(("perfect", 512))),
        ("2 0 0 0/0 0 0 0/0 0 0 2", 10, Some(("club", 1024))),
        ("1024 0 0/0 0 0/0 0 0/0 0 2", 20, Some(("expert", 2048))),
        ("2 0 0 0/0 0 0 0/0 0 0 0/0 0 0 2", 10, Some(("club", 2048))),
        (
            "2048 0 0 0/0 0 0 0/0 0 0 0/0 0 0 2",
            10,
            Some(("club", 4096)),
        ),
        (
            "4096 0 0 0/0 0 0 0/0 0 0 0/0 0 0 2",
            10,
            Some(("expert", 8192)),
        ),
        (
            "16384 8192 4096 2048/8 32 64 1024/2 4 16 0/0 2 0 0",
            10,
            Some(("quick", 32768)),
        ),
        (
            "16384 8192 4096 2048/8 32 256 1024/2 4 16 0/0 2 0 0",
            10,
            Some(("quick", 32768)),
        ),
        ("8192 0 0 0/0 0 0 0/0 0 0 0/0 0 0 2", 20, None),
        ("131072 4 131072 2/2 0 0 0/0 0 0 0/0 0 0 0", 10, None),
        ("512 2 0 0/0 0 0 0", 10, None),
        ("1024 2 0/0 0 0/0 0 0", 10, None),
        ("2 0 0 0 0/0 0 0 0 2", 10, None),
    ] {
        let goal = Question::new(board(text), fours).goal();
        assert_eq!(
            goal.map(|goal| (goal.player.name(), 1 << goal.target)),
            expected,
            "{text}"
        );
    }
}

#[test]
#[ignore = "plays many games"]
fn an_estimate_is_near_the_share_of_its_players_real_games() {
    const GAMES: u64 = 200;
    let mut engine = Engine::default();
    for (text, target) in [
        ("1024 512 256 128/8 16 32 64/4 2 0 0/0 0 0 2", None),
        ("1024 512 4 128/8 32 8 16/2 16 128 8/8 4 0 2", None),
        // The hint runs a risk here, since the safe move leaves the corner.
        ("1024 512 256 64/32 64 128 32/8 32 8 2/0 2 4 8", None),
        ("2 2 8 1024/2 16 16 256/0 0 128 2", None),
        ("4096 2048 1024 512/2 8 32 256/0 4 16 2/0 0 2 0", None),
        (
            "16384 4096 1024 256/8192 2048 512 128/2 2 2 4/0 0 2 2",
            None,
        ),
        ("8192 2048 512 2/4096 1024 128 4/2 4 0 0/2 0 0 0", Some(8)),
    ] {
        let question = Question {
            target,
            ..Question::new(board(text), 10)
        };
        let ranking = rank(&mut engine, question);
        for ranked in [ranking.0[0], *ranking.0.last().unwrap()] {
            let Chance { goal, share, .. } = ranked.chance.unwrap();
            let makes_it = |&seed: &u64| {
                let (mut game, mut next) = (
                    Game::new(from(question.board, seed)),
                    Some(ranked.direction),
                );
                let is_made = |game: &Game| count_of(&game.board(), 1 << goal.target) > 0;
                while let Some(way) = next.filter(|_| !is_made(&game)) {
                    game.play(way);
                    next = match goal.player {
                        Player::Person(person) => person.choose(&mut engine, &game.board(), 10),
                        _ => engine.best_move(&game.board(), 10, Level::Quick.budget()),
                    };
                }
                is_made(&game)
            };
            let real = (0..GAMES).filter(makes_it).count() as f32 / GAMES as f32;
            assert!(
                (share - real).abs() < 0.15,
                "{text}: {ranked:?} against {real}"
            );
        }
    }
}

#[test]
fn the_hint_and_the_grades_follow_the_chances() {
    let ranking = ranking_of("1024 512 256 128/8 16 32 64/4 2 0 0/0 0 0 2");
    let down = ranking.of(Down).unwrap();
    assert!(
        down.grade == Grade::Blunder && down.chance.unwrap().share < 0.7,
        "{down:?}"
    );
    let ranking = ranking_of("128 64 8/4 16 4/2 2 8");
    assert_eq!(
        (ranking.0[0].direction, ranking.of(Right).unwrap().grade),
        (Left, Grade::Blunder)
    );
    let ranking = ranking_of("0 2 2 8/4 64 128 256/16 512 16384 2048/32 1024 8192 4096");
    assert!(ranking.0[0].direction == Up && !ranking.of(Left).unwrap().grade.is_sound());
    // Down is as good as up here.
    let ranking = ranking_of("8192 2048 512 0/4096 1024 256 0/128 64 4 2/2 2 2 2");
    assert!([Up, Down].contains(&ranking.0[0].direction));
    // In real games, each move but down wins 99 times in 100 here.
    let ranking = ranking_of("1024 2048 4096 8192/512 256 128 64/2 2 2 4/0 0 2 2");
    let is_sound = [Left, Right, Up, Down].map(|way| ranking.of(way).unwrap().grade.is_sound());
    assert_eq!(is_sound, [true, true, true, false]);
}

#[test]
fn without_its_players_tables_a_board_has_a_hint_and_no_number() {
    let mut engine = Engine::with_tables(Box::leak(Box::<Tables>::default()));
    for text in [
        "2 2 8 1024/2 16 16 256/0 0 128 2",
        "8192 2048 512 0/4096 1024 256 0/128 64 4 2/2 2 2 2",
    ] {
        let ranking = rank(&mut engine, Question::new(board(text), 10));
        assert!(!ranking.0.is_empty() && ranking.0.iter().all(|ranked| ranked.chance.is_none()));
    }
}

#[test]
fn hints_make_a_certain_win_in_the_moves_that_they_promise() {
    let mut engine = Engine::default();
    for seed in 0..20 {
        let (mut game, mut promised) = (Game::new(from(board(CERTAIN), seed)), 13);
        while game.board().highest() < 15 {
            let best = rank(&mut engine, Question::new(game.board(), 10)).0[0];
            assert!(best.win().unwrap().moves < promised, "{}", game.board());
            assert!(
                best.chance
                    .is_some_and(|chance| chance.share == 1.0 && chance.is_exact)
            );
            promised = best.win().unwrap().moves;
            game.play(best.direction);
        }
    }
}

#[test]
fn every_drill_has_its_own_target() {
    let mut engine = Engine::default();
    for drill in Drill::ladder() {
        let plan = Plan::of(&drill.board()).unwrap();
        assert_eq!(
            (plan.formation, plan.building),
            (drill.formation, drill.building)
        );
        let chance = rank(&mut engine, in_drill(drill, drill.board())).0[0].chance;
        assert_eq!(chance.unwrap().goal.target, drill.target());
    }
}

fn in_drill(drill: Drill, board: Board) -> Question {
    Question {
        board,
        fours: 10,
        target: Some(drill.target()),
    }
}

#[test]
#[ignore = "plays many games"]
fn hints_win_most_games_of_every_drill() {
    let mut engine = Engine::default();
    for drill in Drill::ladder() {
        let wins = |&seed: &u64| {
            let mut game = Game::new(from(drill.board(), seed));
            while !drill.is_won(&game.board())
                && let Some(way) = hint(&mut engine, in_drill(drill, game.board()))
            {
                game.play(way);
            }
            drill.is_won(&game.board())
        };
        let won = (0..3).filter(wins).count();
        assert!(won >= 2, "{drill}: {won}");
    }
}
