//! Whole games.

use super::advice::FORCED;
use crate::{
    coach::{self, advice::features::Corner, *},
    engine::{Engine, Level},
    rules::{Direction::*, Game, Setup, samples::*},
};

const CLUB: Player = Player {
    strength: Strength::Club,
    percent_fours: 10,
};

fn review(game: &Game) -> Review {
    coach::review(&mut Engine::default(), game, |_| true).unwrap()
}

/// The simulated club player takes over.
fn played_out(mut game: Game) -> Game {
    let (mut engine, mut random) = (Engine::default(), random(game.setup().seed));
    while let Some(direction) = CLUB.choose(&mut engine, &game.board(), &mut random) {
        game.play(direction);
    }
    game
}

#[test]
fn a_fatal_move_is_the_turning_point_with_its_exact_risk() {
    let mut game = Game::new(typed(TRAP));
    game.play(Up);
    let review = review(&game);
    let MomentKind::Mistake {
        mistake, outcome, ..
    } = review.turning_point().unwrap().kind
    else {
        panic!("no mistake")
    };
    assert_eq!(
        (&review.mistakes[..], outcome),
        (&[mistake][..], Some(Outcome::Lost(0)))
    );
    assert!(mistake.played == Up && [Left, Right].contains(&mistake.better));
    assert!(matches!(
        mistake.difference,
        Difference::Risk(Compared {
            worse: 1.0,
            better: ..0.5
        })
    ));
}

#[test]
fn a_forced_slide_that_was_risked_and_took_the_corner_lost_the_game() {
    let opened = |seed| {
        let mut game = Game::new(Setup {
            seed,
            ..typed(FORCED)
        });
        game.play(Left);
        let is_forced = [Left, Right, Up]
            .iter()
            .all(|&way| game.board().slide(way).is_none());
        game.play(Down);
        (is_forced && game.board().cells()[0] != 0).then_some(game)
    };
    let games = (0..400).filter_map(opened).map(played_out);
    let soon_lost: Vec<Game> = games.filter(|game| game.moves().len() < 150).collect();
    assert!(soon_lost.len() >= 5);
    for game in soon_lost {
        let turning_point = *review(&game).turning_point().unwrap();
        let MomentKind::Mistake {
            mistake, outcome, ..
        } = turning_point.kind
        else {
            panic!("{turning_point:?}")
        };
        assert_eq!(
            (mistake.index, mistake.better, turning_point.pattern()),
            (0, Right, Pattern::ForcedSlide)
        );
        assert_eq!(
            outcome,
            Some(Outcome::Forced(Some((
                game.position_after(2).board.cells()[0],
                Up
            ))))
        );
    }
}

#[test]
fn a_corner_given_up_for_good_leads_the_review_however_many_mistakes_follow() {
    let start = typed("512 256 64 32/16 128 4 16/4 2 16 0/0 0 0 0");
    let mut checked = 0;
    for seed in 0..200 {
        let mut game = Game::new(Setup { seed, ..start });
        game.play(Down);
        let game = played_out(game);
        let mut boards = (1..=game.moves().len()).map(|moves| game.position_after(moves).board);
        if game.moves().len() < 200
            && boards.all(|board| Corner::of(&board).is_none() && board.highest() == 9)
        {
            let first = review(&game).moments[0];
            assert_eq!((first.index, first.pattern()), (0, Pattern::CornerGivenUp));
            checked += 1;
        }
    }
    assert!(checked > 0);
}

#[test]
fn every_lost_game_gets_an_answer_and_a_run_of_mistakes_is_one_moment() {
    let (mut runs, mut good_moves) = (0, 0);
    let club_games = (0..6).map(|seed| played_out(Game::new(seeded(4, seed))));
    let random_games = [3, 3, 4, 4, 5]
        .into_iter()
        .zip(0..)
        .map(|(size, seed)| random_game(seeded(size, seed), usize::MAX));
    for game in club_games.chain(random_games) {
        let review = review(&game);
        assert!(
            review
                .turning_point()
                .is_some_and(|moment| moment.pattern() != Pattern::GoodMove)
        );
        for (place, moment) in review.moments.iter().enumerate() {
            let is_crowded = review.moments[..place]
                .iter()
                .any(|other| other.index.abs_diff(moment.index) <= 14);
            let is_about_corner =
                [Pattern::CornerGivenUp, Pattern::ForcedSlide].contains(&moment.pattern());
            assert!(!is_crowded || is_about_corner, "{review:?}");
            runs += u32::from(matches!(
                moment.kind,
                MomentKind::Mistake { others: 1.., .. }
            ));
            good_moves += u32::from(moment.pattern() == Pattern::GoodMove);
        }
    }
    assert!(runs > 0 && good_moves > 0);
}

#[test]
fn a_move_is_judged_alike_whatever_tile_follows_and_only_the_unlucky_hear_of_luck() {
    // Left is the best move. It leaves one cell, where a 2 starts a chain of merges and a 4 loses.
    let start = typed("0 256 512 1024/128 64 32 2/1024 512 256 4/64 32 16 8");
    let mut unlucky = 0;
    for seed in 0..40 {
        let mut game = Game::new(Setup { seed, ..start });
        game.play(Left);
        let (review, is_over) = (review(&game), game.board().is_over());
        assert_eq!(review.mistakes, []);
        assert_eq!(
            review.turning_point().map(|moment| moment.kind),
            is_over.then_some(MomentKind::BadLuck(2, Misfortune::EndedGame(0.1)))
        );
        unlucky += u32::from(is_over);
    }
    assert!((1..15).contains(&unlucky));
}

#[test]
fn a_strong_game_is_an_experts_and_gets_few_flags_until_it_turns_random() {
    // Grades spare only the moves of the standard level, so this is another.
    let mut game = Engine::default().play_game(seeded(4, 1), Level::Quick, 900);
    let mut random = random(1);
    while !game.board().is_over() {
        game.play(any_direction(&mut random));
    }
    let review = review(&game);
    let early = review
        .mistakes
        .iter()
        .filter(|mistake| mistake.index < 900)
        .count();
    assert_eq!(review.strength, Strength::Expert);
    assert!(early <= 3 && review.mistakes.len() > early, "{review:?}");
}

#[test]
fn a_review_can_be_stopped_and_a_game_with_no_move_has_one() {
    let game = random_game(seeded(4, 2), usize::MAX);
    assert_eq!(
        coach::review(&mut Engine::default(), &game, |share| share < 0.5),
        None
    );
    for setup in [seeded(4, 1), typed("2 4 2/4 2 4/2 4 2")] {
        let review = review(&Game::new(setup));
        assert_eq!((review.moves, review.turning_point()), (0, None));
    }
}

#[test]
fn a_move_has_one_grade_whatever_comes_later_and_wherever_it_is_shown() {
    let start = typed("4096 2048 1024 512/32 64 128 256/0 0 0 2/0 0 0 0");
    let is_grave_before_8192 = |game: &Game| {
        let is_early = |found: &Mistake| game.position_after(found.index + 2).board.highest() < 13;
        (review(game).mistakes.iter()).any(|found| {
            found.grade >= Grade::Mistake && found.index + 2 < game.moves().len() && is_early(found)
        })
    };
    let games = (0..).map(|seed| played_out(Game::new(Setup { seed, ..start })));
    let game = games
        .take(50)
        .find(|game| game.board().highest() == 13 && is_grave_before_8192(game))
        .unwrap();
    let made_it = (0..)
        .find(|&moves| game.position_after(moves).board.highest() == 13)
        .unwrap();
    let grave_mistakes = |moves: usize| {
        let mut game = game.clone();
        game.seek(moves);
        let mut mistakes = review(&game).mistakes;
        mistakes.retain(|found| found.grade >= Grade::Mistake && found.index < made_it - 1);
        mistakes
    };
    let mistakes = grave_mistakes(made_it - 1);
    assert_eq!(mistakes, grave_mistakes(made_it));
    for found in mistakes {
        let board = game.position_after(found.index).board;
        let ranking = rank(&mut Engine::default(), &board, 10, Effort::USUAL);
        assert_eq!(ranking.of(found.played).unwrap().grade, found.grade);
    }
}

#[test]
fn blind_play_on_a_large_board_is_no_experts_and_gets_a_few_moments() {
    let review = review(&long_game(30_000));
    assert_eq!(review.strength, Strength::Casual);
    assert!((1..=10).contains(&review.moments.len()));
}

#[test]
fn a_fall_that_the_game_outlived_is_no_turning_point() {
    use coach::review::turning_point::{Survival, turning_point};
    let game = Engine::default().play_game(seeded(4, 1), Level::Quick, 600);
    // The chance falls for good after a slip at move 100, and again at move 550.
    let chance = |index: usize| match index {
        ..=100 => 0.9,
        101..=550 => 0.4,
        _ => 0.1,
    };
    let survival = Vec::from_iter((0..600).map(|index| Survival {
        best: chance(index),
        played: chance(index + 1),
    }));
    let slips = [100, 550].map(|index| Mistake {
        index,
        played: game.moves()[index],
        better: Up,
        grade: Grade::Blunder,
        cost: 0.5,
        difference: Difference::Rougher,
        plan: None,
    });
    let found = turning_point(&mut Engine::default(), &game, &survival, &slips);
    assert_eq!(found.map(|moment| moment.index), Some(550));
}

#[test]
fn a_roomy_board_shows_little_danger_on_any_size_and_with_any_tiles() {
    for start in [
        "16 8 0 0/2 0 0 0",
        "64 16 4 0/2 0 0 0/0 0 0 0",
        "8192 16 4 0/2 0 0 0/0 0 0 0/0 0 0 0",
    ] {
        let game = Engine::default().play_game(typed(start), Level::Quick, 3);
        let danger = review(&game).danger;
        assert!(
            danger.len() == 3 && danger.iter().all(|&bar| bar < 0.35),
            "{start}: {danger:?}"
        );
    }
}
