use super::support::*;
use crate::{
    engine::{boards::*, evaluation::Evaluator, *},
    rules::{Board, Direction, Game, Setup, Size, samples::*},
};

fn engine_game(setup: Setup, level: Level, length: usize) -> Game {
    Engine::default().play_game(setup, level, length)
}

#[test]
fn a_tidier_board_is_not_worth_a_loss_in_plain_sight() {
    let (mut engine, odds) = (Engine::default(), Odds::new(10));
    let tight = board("1024 512 256 64/32 64 128 32/8 32 8 2/0 2 4 8");
    let risks = engine.risks(&tight, odds);
    assert!(risks[Direction::Left as usize] > 0.1);
    for level in [Level::Quick, Level::Fast, Level::Standard] {
        let way = engine.best_move(&tight, 10, level.budget());
        assert_eq!(way, Some(Direction::Down), "{level:?}");
    }
}

#[test]
fn a_move_that_leads_at_a_glance_is_given_up_when_it_turns_out_to_lose() {
    let mut engine = Engine::default();
    for text in [
        "2048 64 4 4/512 32 16 8/256 16 32 2/2 128 16 2",
        "4 4 2 2/4 16 512 256/16 32 64 4/2048 1024 128 32",
    ] {
        let risks = engine.risks(&board(text), Odds::new(10));
        let played = engine.best_move(&board(text), 10, Level::Quick.budget());
        assert!(risks[played.unwrap() as usize] < 0.005, "{text}");
    }
}

#[test]
fn the_quickest_level_takes_no_needless_risk_on_a_tight_board() {
    let mut engine = Engine::default();
    for text in [
        "2 2 4 256/8 4 32 128/2 8 8 64/0 4 2 8",
        "512 8 16 2/128 32 8 4/16 8 4 2/2 8 0 0",
        "0 4 2 1024/2 8 8 512/8 4 32 64/2 2 8 32",
        "2048 1024 256 64/8 32 64 32/4 4 2 16/4 8 4 2",
        "1024 4 0 2/512 16 4 4/256 64 32 2/64 128 8 4",
    ] {
        let way = engine
            .best_move(&board(text), 10, Level::Quick.budget())
            .unwrap();
        assert!(
            engine.risks(&board(text), Odds::new(10))[way as usize] < 0.005,
            "{text}"
        );
    }
}

#[test]
fn a_turned_or_mirrored_board_has_the_same_value() {
    let mut random = random(2);
    for size in Size::all().filter(|size| size.longer_side() <= 4) {
        let value = |board: &Board| {
            let (network, packed) = Engine::default().general_evaluation(board).unwrap();
            network.value(&Packed::new(board.size()), packed)
        };
        let boards = Vec::from_iter((0..30).map(|_| any_board(size, 8, &mut random)));
        assert!(boards.iter().any(|board| value(board) != value(&boards[0])));
        for (board, symmetry) in boards.iter().zip((1..8).cycle()) {
            assert_eq!(value(board), value(&turned(board, symmetry).0), "{board}");
        }
    }
}

#[test]
fn the_engine_plays_far_better_than_chance() {
    for (sides, length) in [
        ("4x2", 100),
        ("3", 150),
        ("3x4", 1200),
        ("4", 1000),
        ("3x6", 600),
        ("5", 2500),
    ] {
        let lasts = |game: Game| game.moves().len() == length;
        let seeds = || (0..4).map(|seed| seeded(size(sides), seed));
        assert!(
            seeds()
                .filter(|&setup| lasts(engine_game(setup, Level::Quick, length)))
                .count()
                >= 3
        );
        assert!(!seeds().any(|setup| lasts(random_game(setup, length))));
    }
}

#[test]
fn the_engine_keeps_its_highest_tile_in_a_corner_as_the_help_advises() {
    let games = (0..4).map(|seed| engine_game(seeded(4, seed), Level::Quick, 1000));
    let boards: Vec<Vec<u64>> = games
        .flat_map(|game| {
            (100..1000).map(move |index| game.position_after(index).board.values().collect())
        })
        .collect();
    let is_cornered = |tiles: &&Vec<u64>| {
        [0, 3, 12, 15]
            .iter()
            .any(|&cell| tiles.iter().max() == Some(&tiles[cell]))
    };
    assert!(boards.iter().filter(is_cornered).count() > boards.len() * 9 / 10);
}
