//! The moments of whole games.

use super::advice::FORCED;
use crate::{
    coach::{self, advice::features::Corner, *},
    engine::{Engine, Level},
    record::Record,
    rules::{Board, Direction, Direction::*, Game, Setup, samples::*},
};

pub fn review(game: &Game) -> Review {
    coach::review(&mut Engine::default(), &game.clone().into(), |_| true).unwrap()
}

pub fn played_by(
    mut game: Game,
    length: usize,
    mut choose: impl FnMut(&Board) -> Option<Direction>,
) -> Game {
    while game.moves().len() < length
        && let Some(direction) = choose(&game.board())
    {
        game.play(direction);
    }
    game
}

/// The simulated club player takes over.
fn played_out(game: Game) -> Game {
    let mut engine = Engine::default();
    played_by(game, usize::MAX, |board| {
        Strength::Club.choose(&mut engine, board, 10)
    })
}

#[test]
fn a_fatal_move_is_the_turning_point_with_its_exact_risk() {
    let mut game = Game::new(typed(TRAP));
    game.play(Up);
    let review = review(&game);
    let MomentKind::Mistake(mistake, outcome) = review.turning_point().unwrap().kind else {
        panic!("no mistake")
    };
    assert_eq!(
        (&review.mistakes[..], outcome),
        (&[mistake][..], Some(Outcome::Lost(0)))
    );
    assert!(mistake.played == Up && [Left, Right].contains(&mistake.better));
    assert!(matches!(
        mistake.drawback,
        Drawback::Risk(Compared {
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
        let MomentKind::Mistake(mistake, outcome) = turning_point.kind else {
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
#[ignore = "plays many games"]
fn every_lost_game_gets_an_answer_and_a_run_of_mistakes_is_one_moment() {
    let mut good_moves = 0;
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
            assert!(!is_crowded, "{review:?}");
            good_moves += u32::from(moment.pattern() == Pattern::GoodMove);
        }
    }
    assert!(good_moves > 0);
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
fn a_strong_game_is_an_experts_and_gets_no_flags_until_it_turns_random() {
    let mut game = Engine::default().play_game(seeded(4, 1), Level::Standard, 400);
    let mut random = random(1);
    while !game.board().is_over() {
        game.play(any_direction(&mut random));
    }
    let mut record = Record::from(game);
    record.marks.coach = true;
    let review = coach::review(&mut Engine::default(), &record, |_| true).unwrap();
    let early = review
        .mistakes
        .iter()
        .filter(|mistake| mistake.index < 400)
        .count();
    assert_eq!(review.strength, Strength::Expert);
    assert!(early == 0 && review.mistakes.len() > early, "{review:?}");
}

#[test]
fn a_review_can_be_stopped_and_a_game_with_no_move_has_one() {
    let game = random_game(seeded(4, 2), usize::MAX);
    assert_eq!(
        coach::review(&mut Engine::default(), &game.into(), |share| share < 0.5),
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
    let grave_mistakes = |game: &Game, moves: usize| {
        let mut game = game.clone();
        game.seek(moves);
        let mut mistakes = review(&game).mistakes;
        mistakes.retain(|found| found.grade >= Grade::Mistake);
        mistakes
    };
    let with_mistakes_before_8192 = |seed: u64| {
        let game = played_out(Game::new(Setup { seed, ..start }));
        let has_8192 = |&moves: &usize| game.position_after(moves).board.highest() == 13;
        let made_it = (0..=game.moves().len()).find(has_8192)?;
        let mistakes = grave_mistakes(&game, made_it - 1);
        (!mistakes.is_empty()).then_some((game, made_it, mistakes))
    };
    let (game, made_it, mistakes) = (0..50).find_map(with_mistakes_before_8192).unwrap();
    let mut with_8192 = grave_mistakes(&game, made_it);
    with_8192.retain(|found| found.index < made_it - 1);
    assert_eq!(mistakes, with_8192);
    for found in mistakes {
        let board = game.position_after(found.index).board;
        let ranking = rank(&mut Engine::default(), Question::new(board, 10));
        assert_eq!(ranking.of(found.played).unwrap().grade, found.grade);
    }
}

#[test]
fn blind_play_on_a_large_board_is_no_experts_and_gets_no_number() {
    let review = review(&long_game(30_000));
    assert_eq!(review.strength, Strength::Casual);
    assert!(review.moments.len() <= 10 && review.accuracy.share().is_none());
}

#[test]
fn the_turning_point_is_the_costliest_choice_that_the_game_did_not_recover_from() {
    use coach::review::turning_point::turning_point;
    let game = Engine::default().play_game(seeded(4, 1), Level::Quick, 600);
    // The chance recovers from a fall at move 100, falls for good at move 300, and the last move loses what is left.
    let best = |index: usize| match index {
        101..=150 => 0.2,
        ..=200 => 0.8,
        201..=300 => 0.85,
        301..=599 => 0.4 - index as f32 / 2000.0,
        _ => 0.0,
    };
    let judged = Vec::from_iter((0..600).map(|index| Judged {
        chance: None,
        best: best(index),
        played: best(index + 1),
        error: 0.0,
        cost: 0.0,
        grade: None,
        luck: None,
    }));
    let mistakes = [100, 300, 599].map(|index| Mistake {
        index,
        played: game.moves()[index],
        better: Up,
        grade: Grade::Blunder,
        error: best(index) - best(index + 1),
        drawback: Drawback::ShiftsFormation,
        plan: None,
    });
    assert_eq!(turning_point(&game, &judged, &mistakes).unwrap().index, 300);
}

#[test]
fn a_tile_that_takes_the_corner_after_a_forced_slide_is_a_moment() {
    let start = typed("512 64 32 0/8 2 0 0/4 0 0 0/0 0 0 0");
    let after_right = |seed| played_by(Game::new(Setup { seed, ..start }), 1, |_| Some(Right));
    let game = (0..)
        .map(after_right)
        .find(|game| game.board().cells()[0] != 0)
        .unwrap();
    let kind = review(&game).moments[0].kind;
    assert!(
        matches!(kind, MomentKind::BadLuck(_, Misfortune::TookCorner(_))),
        "{kind:?}"
    );
}
