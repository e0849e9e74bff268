use rand::RngExt;

use super::engine::{any_board, board_of};
use crate::{
    coach::{
        job::{Job, Question, Want, Worker},
        master::{Shelf, Volume, book::Book, endgame::Goal, late::Ladder},
        symmetry::View,
        *,
    },
    record::Record,
    rules::{Board, Direction, Game, Setup, samples::*},
};

/// One more 512 beside the first makes 32768.
const LAST_ENDGAME: &str = "16384 8192 4096 2/2048 1024 512 4/2 4 8 2/0 0 2 4";

fn empty_shelf() -> &'static Shelf {
    Box::leak(Box::default())
}

fn packed(text: &str) -> u64 {
    packed::pack(&board(text), 15).unwrap()
}

fn from(start: &str, seed: u64) -> Setup {
    Setup {
        board: Some(board(start)),
        ..seeded(4, seed)
    }
}

/// All eight turns and reflections.
fn images(board: &Board) -> impl Iterator<Item = Board> + use<> {
    let (size, cells) = (board.size(), board.cells().to_vec());
    (0..8).map(move |symmetry| {
        board_of(size, |x, y| {
            let flip = |along, bit| {
                if symmetry & bit == 0 {
                    along
                } else {
                    size - 1 - along
                }
            };
            let (x, y) = (flip(x, 1), flip(y, 2));
            cells[if symmetry & 4 == 0 {
                y * size + x
            } else {
                x * size + y
            }]
            .into()
        })
    })
}

#[test]
fn a_move_seen_in_any_view_leads_back_to_the_real_one() {
    let (mut random, grid) = (random(1), packed::Grid::<4>::default());
    for _ in 0..100 {
        let real = packed::pack(&any_board(4, 5, &mut random), 15).unwrap();
        for (view, seen) in View::all().flat_map(|view| (0..4).map(move |seen| (view, seen))) {
            let slid = grid.slides(real)[view.real_move(seen)];
            assert_eq!(view.of(slid), grid.slides(view.of(real))[seen], "{view:?}");
        }
    }
}

#[test]
fn the_coach_plays_alike_in_every_corner() {
    let mut coach = Coach::default();
    for text in [
        LAST_ENDGAME,
        "8192 2048 512 16/4 64 32 8/2 8 0 2/0 2 0 0",
        "256 128 16/8 32 4/2 0 2",
        "4096 1024 256 64 8/2 8 32 16 4/0 4 2 8 2/0 0 2 0 0/0 0 0 0 0",
    ] {
        let mut after = |board: Board| {
            let way = coach.best_move(&board, 10, Level::Quick.budget()).unwrap();
            board.slide(way).unwrap().board()
        };
        let expected = images(&after(board(text)));
        for (image, expected) in images(&board(text)).zip(expected) {
            assert_eq!(after(image), expected, "{image}");
        }
    }
}

#[test]
fn a_ladder_closes_its_gaps_and_leaves_small_tiles_alone() {
    let real = packed("32768 8192 2048 512/8192 64 0 2/0 0 0 0/0 0 0 0");
    let closed = packed("4096 2048 1024 512/2048 64 0 2/0 0 0 0/0 0 0 0");
    assert_eq!(Ladder::of(real).close(real), closed);
    assert_eq!(Ladder::of(packed(LAST_ENDGAME)).close(real), closed);
}

#[test]
fn an_endgame_needs_a_block_of_six_that_cannot_merge_and_a_goal_still_to_meet() {
    for (text, goal) in [
        (LAST_ENDGAME, Some(9)),
        ("8192 4096 2048 128/256 512 128 4/2 4 8 2/0 0 0 0", Some(7)),
        ("8192 4096 2048 2/512 512 128 4/2 4 8 2/0 0 0 0", None),
        ("8192 4096 2048 2/64 512 128 4/2 4 8 2/0 0 0 0", None),
        ("8192 4096 2048 2/256 512 128 4/2 4 128 2/0 0 0 0", None),
        ("8192 4096 2048 2/256 512 128 4/2 4 8 2/0 0 0 1024", None),
    ] {
        assert_eq!(Goal::of(packed(text)), goal.map(Goal), "{text}");
    }
}

#[test]
fn a_book_reads_back_and_names_the_best_move_that_it_has() {
    let bytes = Book::write(vec![(1 << 40, 1), (7, 0), (300, 2)]).unwrap();
    let book = Book::read(&bytes).unwrap();
    let best = |keys: &[u64]| book.best(keys.iter().copied().enumerate());
    assert_eq!(best(&[7, 300, 1 << 40]), Some(1));
    assert_eq!(best(&[8, 7]), Some(1));
    assert_eq!(best(&[8, 301]), None);
}

#[test]
fn a_file_that_is_cut_short_or_of_another_kind_is_not_taken() {
    let (shelf, mut random) = (empty_shelf(), random(2));
    for volume in Volume::ALL {
        let whole = volume.built_in();
        let noise: [u8; 500] = random.random();
        for bytes in [
            &[],
            &whole[..whole.len() - 1],
            &[0xff; 20],
            &noise[..],
            b"<!doctype html>",
        ] {
            shelf.add(volume, bytes);
            assert!(!shelf.has(volume), "{volume:?}");
        }
        shelf.add(volume, whole);
        assert!(shelf.has(volume), "{volume:?}");
    }
}

#[test]
fn the_master_files_win_most_last_endgames_and_without_them_the_coach_plays_on() {
    let wins = |mut coach: Coach| {
        let mut play = |seed| coach.play_game(from(LAST_ENDGAME, seed), Level::Quick, 280);
        let games = Vec::from_iter((0..30).map(&mut play));
        assert!(games.iter().all(|game| !game.moves().is_empty()));
        games
            .iter()
            .filter(|game| game.board().highest() == 15)
            .count()
    };
    // Perfect play that never moves the block wins 83%.
    assert!(wins(Coach::default()) >= 20);
    assert!(wins(Coach::with_shelf(empty_shelf())) <= 15);
}

/// How many of thirty games from a board double its highest tile.
fn doublings(start: &str) -> usize {
    let play = |seed| Coach::default().play_game(from(start, seed), Level::Quick, 1000);
    let doubles = |game: &Game| game.board().highest() > board(start).highest();
    (0..30).map(play).filter(doubles).count()
}

#[test]
fn the_late_weights_build_the_block_and_go_on_to_32768() {
    assert!(doublings("16384 8192 4096 2/2048 4 2 0/0 0 0 2/0 0 0 0") >= 17);
}

#[test]
fn a_players_own_shape_is_played_well_too() {
    assert!(doublings("8192 4096 2048 1024/0 0 4 2/0 0 0 2/0 0 0 0") >= 22);
    assert!(doublings("8192 4096 2048 512/32 64 128 256/0 0 4 2/0 0 0 0") >= 22);
}

#[test]
fn the_largest_tiles_still_merge() {
    for tile in [32_768u64, 65_536, 1 << 20] {
        let full = board(&format!("{tile} {tile} 4 2/2 4 8 16/4 8 16 32/8 16 32 64"));
        let way = Coach::default().best_move(&full, 10, Level::Quick.budget());
        assert!(
            matches!(way, Some(Direction::Left | Direction::Right)),
            "{tile}"
        );
    }
}

#[test]
fn on_3x3_the_coach_scores_about_what_perfect_play_does() {
    let mut coach = Coach::default();
    let score = |seed| {
        coach
            .play_game(seeded(3, seed), Level::Quick, usize::MAX)
            .score()
    };
    // Perfect play averages 5,468, and the mean of so many games strays by about 55.
    assert!((0..1000).map(score).sum::<u64>() / 1000 > 5300);
}

#[test]
fn a_job_wants_the_files_that_it_lacks_and_waits_only_for_those_that_it_would_use() {
    let shelf = empty_shelf();
    let worker = Worker::from(Coach::with_shelf(shelf));
    let rank = |text: &str| {
        let (board, seat) = (board(text), Seat::at(&board(text), 10));
        worker.wants(&Job::Rank(Question { board, seat }))
    };
    let with = |tile: u32| format!("{tile} 2 0 0/0 0 0 0/0 0 0 0/0 0 0 0");
    let code = |text: &str| Record::from(Game::new(from(text, 1))).to_code();
    let review = |text: &str| worker.wants(&Job::Review { code: code(text) });
    let patience = |wants: Vec<Want>| Vec::from_iter(wants.iter().map(|want| want.patience_millis));

    assert_eq!(rank(&with(2048)), []);
    assert_eq!(patience(rank(&with(4096))), [0, 0]);
    assert_eq!(patience(rank(&with(8192))), [60, 60]);
    assert_eq!(review(&with(4096)), []);
    assert_eq!(patience(review(&with(8192))), [5000, 5000]);
    assert_eq!(rank("2 0 0/0 0 0/0 0 0")[0].file, "3x3.book");
    shelf.add(Volume::SmallBook, Volume::SmallBook.built_in());
    assert_eq!(rank("2 0 0/0 0 0/0 0 0"), []);
}
