use rand::RngExt;

use super::support::*;
use crate::{
    engine::{
        tables::{Tables, book::Book},
        *,
    },
    rules::{Board, Direction, Game, Setup, samples::*},
};

/// One more 512 beside the first makes 32768.
const LAST_ENDGAME: &str = "16384 8192 4096 2/2048 1024 512 4/2 4 8 2/0 0 2 4";

fn no_tables() -> &'static Tables {
    Box::leak(Box::default())
}

fn from(start: &str, seed: u64) -> Setup {
    Setup {
        board: Some(board(start)),
        ..seeded(4, seed)
    }
}

#[test]
fn the_engine_plays_alike_in_every_corner() {
    let mut engine = Engine::default();
    for text in [
        LAST_ENDGAME,
        "8192 2048 512 16/4 64 32 8/2 8 0 2/0 2 0 0",
        "256 128 16/8 32 4/2 0 2",
        "64 32 8 2/2 4 0 2",
        "1024 256 64 8/4 16 32 2/2 0 4 0",
        "4096 1024 256 64 8/2 8 32 16 4/0 4 2 8 2/0 0 2 0 0/0 0 0 0 0",
    ] {
        let mut after = |board: Board| {
            let way = engine.best_move(&board, 10, Level::Quick.budget()).unwrap();
            board.slide(way).unwrap().board()
        };
        let expected = after(board(text));
        for symmetry in 0..8 {
            let [image, expected] = [board(text), expected].map(|board| turned(&board, symmetry).0);
            assert_eq!(after(image), expected, "{image}");
        }
    }
}

/// The analysis tables of macroxue/2048-ai show that up wins for certain, and left 78% of the time.
#[test]
fn the_engine_finds_the_published_win_of_an_endgame_in_every_corner() {
    let endgame = board("0 2 2 8/4 64 128 256/16 512 16384 2048/32 1024 8192 4096");
    for symmetry in 0..8 {
        let (image, turn) = turned(&endgame, symmetry);
        let played = Engine::default().best_move(&image, 10, Level::Quick.budget());
        assert_eq!(played, Some(turn(Direction::Up)), "{image}");
    }
}

#[test]
fn the_engine_keeps_the_locked_tiles_in_place_on_a_roomy_board() {
    let roomy = board("32768 8192 2048 512/16384 4096 1024 256/0 0 32 8/0 0 2 2");
    let way = Engine::default().best_move(&roomy, 10, Level::Quick.budget());
    assert_ne!(way.unwrap(), Direction::Down);
}

#[test]
fn a_book_names_the_best_move_that_it_has() {
    // Three ranks, and the keys 7, 300 and 2^40 + 300.
    let bytes = [3, 0, 2, 1, 7, 0xa5, 2, 0x80, 0x80, 0x80, 0x80, 0x80, 0x20];
    let book = Book::read(&bytes).unwrap();
    let best = |keys: &[u64]| book.best(keys.iter().copied().enumerate());
    assert_eq!(best(&[7, 300, (1 << 40) + 300]), Some(1));
    assert_eq!(best(&[7, (1 << 40) + 300]), Some(1));
    assert_eq!(best(&[8, 7]), Some(1));
    assert_eq!(best(&[8, 301]), None);
}

#[test]
fn a_file_that_is_cut_short_or_of_another_kind_is_not_taken() {
    let (tables, mut random) = (no_tables(), random(2));
    for &file in TableFile::FETCHED {
        let whole = file.built_in().unwrap();
        let noise: [u8; 500] = random.random();
        for bytes in [
            &[],
            &whole[..whole.len() - 1],
            &[0xff; 20],
            &noise[..],
            b"<!doctype html>",
        ] {
            tables.add(file, bytes);
            assert!(!tables.has(file), "{file:?}");
        }
        tables.add(file, whole);
        assert!(tables.has(file), "{file:?}");
    }
}

#[test]
fn the_tables_win_most_last_endgames_and_without_them_the_engine_plays_on() {
    let wins = |mut engine: Engine| {
        let mut play = |seed| engine.play_game(from(LAST_ENDGAME, seed), Level::Quick, 280);
        let games = Vec::from_iter((0..30).map(&mut play));
        assert!(games.iter().all(|game| !game.moves().is_empty()));
        games
            .iter()
            .filter(|game| game.board().highest() == 15)
            .count()
    };
    // Perfect play that never moves the block wins 83%.
    assert!(wins(Engine::default()) >= 20);
    assert!(wins(Engine::with_tables(no_tables())) <= 15);
}

/// How many of thirty games from a board double its highest tile.
fn doublings(start: &str) -> usize {
    let play = |seed| Engine::default().play_game(from(start, seed), Level::Quick, 1000);
    let doubles = |game: &Game| game.board().highest() > board(start).highest();
    (0..30).map(play).filter(doubles).count()
}

#[test]
fn the_engine_builds_the_block_and_goes_on_to_32768() {
    assert!(doublings("16384 8192 4096 2/2048 4 2 0/0 0 0 2/0 0 0 0") >= 17);
}

#[test]
fn a_match_is_merged_all_the_way_up() {
    assert!(doublings("16384 8192 4096 8/2048 1024 512 4/4 16 512 2/2 0 4 0") >= 29);
}

#[test]
fn the_last_step_to_65536_is_sometimes_made() {
    assert!(doublings("32768 16384 8192 512/4096 2048 1024 256/0 2 64 128/0 0 2 4") >= 1);
}

#[test]
#[ignore = "plays many games"]
fn a_players_own_shape_is_played_well_too() {
    assert!(doublings("8192 4096 2048 1024/0 0 4 2/0 0 0 2/0 0 0 0") >= 22);
    assert!(doublings("8192 4096 2048 512/32 64 128 256/0 0 4 2/0 0 0 0") >= 22);
    assert!(doublings("16384 4096 1024 2/8192 2048 512 4/2 4 8 2/0 0 2 4") >= 20);
}

#[test]
fn the_largest_tiles_still_merge() {
    for tile in [32_768u64, 65_536, 1 << 20] {
        let full = board(&format!("{tile} {tile} 4 2/2 4 8 16/4 8 16 32/8 16 32 64"));
        let way = Engine::default().best_move(&full, 10, Level::Quick.budget());
        assert!(
            matches!(way, Some(Direction::Left | Direction::Right)),
            "{tile}"
        );
    }
}

#[test]
fn on_3x3_the_engine_scores_about_what_perfect_play_does() {
    let mut engine = Engine::default();
    let score = |seed| {
        engine
            .play_game(seeded(3, seed), Level::Quick, usize::MAX)
            .score()
    };
    // Perfect play averages 5,468, and the mean of so many games strays by about 55.
    assert!((0..1000).map(score).sum::<u64>() / 1000 > 5300);
}

#[test]
fn on_2x4_the_engine_scores_about_what_perfect_play_does() {
    let mut engine = Engine::default();
    let score = |seed| {
        engine
            .play_game(seeded(size("2x4"), seed), Level::Quick, usize::MAX)
            .score()
    };
    // Perfect play averages 2,642, and the mean of so many games strays by about 30.
    assert!((0..1000).map(score).sum::<u64>() / 1000 > 2550);
}
