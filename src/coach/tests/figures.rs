//! The plot, luck, accuracy and habit of whole games.

use super::{
    from,
    plain::*,
    review::{played_by, review},
};
use crate::{
    coach::{self, *},
    engine::{Engine, Level},
    record::Record,
    rules::{Board, Game, samples::*},
};

#[test]
fn the_plot_is_the_chance_of_the_moves_and_a_large_board_has_none() {
    let game = Engine::default().play_game(typed("64 16 4 0/2 0 0 0/0 0 0 0"), Level::Quick, 3);
    let chance_at = |index: usize| {
        let ranking = rank(
            &mut Engine::default(),
            Question::new(game.position_after(index).board, 10),
        );
        Some(ranking.of(game.moves()[index])?.chance?.share)
    };
    assert_eq!(review(&game).plot, [0, 1, 2].map(chance_at));
    let large = review(&random_game(seeded(5, 1), usize::MAX));
    assert!(large.plot == [None; 60] && large.luck.is_none() && large.accuracy.share().is_none());
}

#[test]
fn on_2x4_the_result_less_the_start_is_luck_less_errors() {
    let (mut engine, start, mut results) =
        (Engine::default(), board("128 32 8 0/2 0 0 2"), Vec::new());
    let first = rank(&mut engine, Question::new(start, 10)).0[0]
        .chance
        .unwrap()
        .share;
    for seed in 0..12 {
        let (mut moves, mut random) = (0, random(seed));
        let game = played_by(Game::new(from(start, seed)), usize::MAX, |board| {
            moves += 1;
            let hinted =
                hint(&mut engine, Question::new(*board, 10)).filter(|_| highest(board) < 256)?;
            Some(if moves % 16 == 10 {
                any_direction(&mut random)
            } else {
                hinted
            })
        });
        let (review, result) = (review(&game), f32::from(game.board().highest() == 8));
        let errors: f32 = review.judged.iter().map(|judged| judged.error).sum();
        assert!(
            (result - first - review.luck.unwrap().0 + errors).abs() < 1e-3,
            "{seed}"
        );
        assert_eq!(
            review.accuracy.so_far() == Some(1.0),
            errors == 0.0,
            "{seed}"
        );
        results.push(result);
    }
    assert!(results.contains(&0.0) && results.contains(&1.0));
}

#[test]
fn a_stronger_player_is_more_accurate_and_a_very_short_game_has_no_accuracy() {
    let mut engine = Engine::default();
    let mut by = |person: Strength| {
        played_by(Game::new(seeded(4, 2)), 700, |board| {
            person.choose(&mut engine, board, 10)
        })
    };
    let games = [
        random_game(seeded(4, 2), usize::MAX),
        by(Strength::Casual),
        by(Strength::Club),
    ];
    let [blind, casual, club] = games.map(|game| review(&game).accuracy);
    assert!(
        blind.share() < casual.share() && casual.share() < club.share(),
        "{blind:?}, {casual:?}, {club:?}"
    );
    assert_eq!(blind.standard(), Some(Standard::Beginner));
    assert!(club.standard() >= Some(Standard::Good));
    assert_eq!(
        review(&random_game(seeded(4, 2), 30)).accuracy.share(),
        None
    );
}

#[test]
fn a_player_who_keeps_no_corner_is_taught_the_corner() {
    for seed in 0..4 {
        let roomiest = |board: &Board| {
            (legal_moves(board).into_iter()).max_by_key(|&way| {
                (
                    count_of(&slid(board, way), 0),
                    (way as u64 + board.values().sum::<u64>() / 2) % 4,
                )
            })
        };
        let game = played_by(Game::new(seeded(4, seed)), usize::MAX, roomiest);
        assert_eq!(review(&game).habit, Some(Pattern::CornerGivenUp), "{seed}");
    }
}

#[test]
fn autoplay_is_never_accused_but_the_same_moves_by_a_player_are_graded() {
    let (mut engine, mut spared) = (Engine::default(), 0);
    for (sides, seed) in [("2x4", 1), ("2x4", 2), ("2x4", 3), ("3x4", 1), ("4", 1)] {
        let mut record =
            Record::from(engine.play_game(seeded(size(sides), seed), Level::Standard, 300));
        let own = coach::review(&mut engine, &record, |_| true).unwrap();
        record.marks.coach = true;
        let coached = coach::review(&mut engine, &record, |_| true).unwrap();
        assert!(
            coached
                .judged
                .iter()
                .all(|judged| judged.grade.is_none() && judged.error == 0.0)
        );
        assert!(
            coached
                .moments
                .iter()
                .all(|moment| moment.better().is_none())
        );
        assert!(coached.habit.is_none() && coached.puzzles.is_empty());
        let graded = (0..own.moves).filter(|&index| own.judged[index].grade.is_some());
        assert_eq!(Vec::from_iter(graded), coached.autoplayed);
        spared += coached.autoplayed.len();
    }
    assert!(spared > 0);
}
