use rand::RngExt;

use crate::{
    coach::*,
    rules::{Board, Direction, Game, Setup, samples::*},
};

fn coached_game(setup: Setup, level: Level, length: usize) -> Game {
    Coach::default().play_game(setup, level, length)
}

pub fn board_of(size: usize, exponent: impl Fn(usize, usize) -> u32) -> Board {
    let value = |x, y| ((1u64 << exponent(x, y)) & !1).to_string();
    let row = |y| (0..size).map(|x| value(x, y)).collect::<Vec<_>>().join(" ");
    board(&(0..size).map(row).collect::<Vec<_>>().join("/"))
}

pub fn any_board(size: usize, highest: u32, random: &mut Random) -> Board {
    let cells: [u32; 64] = std::array::from_fn(|_| random.random_range(0..=highest));
    board_of(size, |x, y| cells[y * 8 + x])
}

fn assert_packed_agrees<const N: usize>(board: &Board) {
    let pack = |board: &Board| packed::pack(board, 15).unwrap();
    let expected =
        Direction::ALL.map(|way| pack(&board.slide(way).map_or(*board, |slide| slide.board())));
    assert_eq!(
        packed::Grid::<N>::default().slides(pack(board)),
        expected,
        "{board}"
    );
    let empty = packed::Grid::<N>::empty_cells(pack(board)).count_ones() as usize;
    assert_eq!(empty, board.values().filter(|&value| value == 0).count());
}

#[test]
fn the_row_tables_agree_with_the_one_rule_on_every_row_and_on_whole_boards() {
    for row in 0..15u32.pow(4) {
        assert_packed_agrees::<4>(&board_of(4, |x, y| {
            if y == 1 {
                row / 15u32.pow(x as u32) % 15
            } else {
                0
            }
        }));
    }
    let mut random = random(1);
    for highest in (1..=14).cycle().take(3000) {
        assert_packed_agrees::<3>(&any_board(3, highest, &mut random));
        assert_packed_agrees::<4>(&any_board(4, highest, &mut random));
    }
}

#[test]
fn wide_boards_move_by_the_one_rule_on_every_size() {
    let mut random = random(4);
    for (size, highest) in (3..=8).flat_map(|size| [2, 5, 30].map(|highest| (size, highest))) {
        for _ in 0..200 {
            let board = any_board(size, highest, &mut random);
            let (model, rows) = (wide::Wide::new(&board), wide::rows(&board));
            let slid = |way| board.slide(way).map_or(board, |slide| slide.board());
            let expected = Direction::ALL.map(|way| wide::rows(&slid(way)));
            assert_eq!(model.slides(rows), expected, "{board}");
            let empty = (0..size * size).filter(|&cell| board.cells()[cell] == 0);
            let filled = bits(model.empty_cells(rows)).map(|bit| model.with_tile(rows, bit, 1));
            assert!(filled.eq(empty.map(|cell| wide::rows(&with_tile(&board, cell, 1)))));
        }
    }
}

#[test]
fn a_tidier_board_is_not_worth_a_loss_in_plain_sight() {
    let (mut coach, odds) = (Coach::default(), Odds::new(10));
    let tight = board("1024 512 256 64/32 64 128 32/8 32 8 2/0 2 4 8");
    let risks = coach.risks(&tight, odds);
    assert!(risks[Direction::Left as usize] > 0.1);
    for level in [Level::Quick, Level::Fast, Level::Standard, Level::Strong] {
        let way = coach.best_move(&tight, 10, level.budget());
        assert_eq!(way, Some(Direction::Down), "{level:?}");
    }
    assert_eq!(coach.hint(&tight, 10, Effort::USUAL), Some(Direction::Down));
}

#[test]
fn a_move_that_leads_at_a_glance_is_given_up_when_it_turns_out_to_lose() {
    let mut coach = Coach::default();
    for text in [
        "2048 64 4 4/512 32 16 8/256 16 32 2/2 128 16 2",
        "4 4 2 2/4 16 512 256/16 32 64 4/2048 1024 128 32",
    ] {
        let risks = coach.risks(&board(text), Odds::new(10));
        let played = coach.best_move(&board(text), 10, Level::Quick.budget());
        let hint = coach.hint(&board(text), 10, Effort::USUAL);
        for way in [played, hint] {
            assert!(risks[way.unwrap() as usize] < 0.005, "{text}");
        }
    }
}

#[test]
fn the_quickest_level_takes_no_needless_risk_on_a_tight_board() {
    let mut coach = Coach::default();
    for text in [
        "2 2 4 256/8 4 32 128/2 8 8 64/0 4 2 8",
        "512 8 16 2/128 32 8 4/16 8 4 2/2 8 0 0",
        "0 4 2 1024/2 8 8 512/8 4 32 64/2 2 8 32",
        "2048 1024 256 64/8 32 64 32/4 4 2 16/4 8 4 2",
        "1024 4 0 2/512 16 4 4/256 64 32 2/64 128 8 4",
    ] {
        let way = coach
            .best_move(&board(text), 10, Level::Quick.budget())
            .unwrap();
        assert!(
            coach.risks(&board(text), Odds::new(10))[way as usize] < 0.005,
            "{text}"
        );
    }
}

#[test]
fn a_turned_or_mirrored_board_has_the_same_value() {
    let mut random = random(2);
    for _ in 0..200 {
        let cells: [[u32; 4]; 4] = random
            .random::<[[u32; 4]; 4]>()
            .map(|row| row.map(|e| e % 12));
        let value = |board: Board| {
            let packed = packed::pack(&board, 15).unwrap();
            network::FOR_4X4.engine(packed).value(packed)
        };
        let plain = value(board_of(4, |x, y| cells[y][x]));
        assert_eq!(plain, value(board_of(4, |x, y| cells[x][y])));
        assert_eq!(plain, value(board_of(4, |x, y| cells[y][3 - x])));
    }
}

#[test]
fn the_hint_is_an_open_move_on_every_size_with_any_tiles() {
    let (mut random, mut coach) = (random(3), Coach::default());
    for (size, highest) in (3..=8).flat_map(|size| [3, 11, 17, 30].map(|highest| (size, highest))) {
        for fours in [10, 20].repeat(15) {
            let board = any_board(size, highest, &mut random);
            match coach.hint(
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
fn the_coach_plays_far_better_than_chance() {
    for (size, length) in [(3, 150), (4, 1000), (5, 2500)] {
        let lasts = |game: Game| game.moves().len() == length;
        let seeds = || (0..4).map(|seed| seeded(size, seed));
        assert!(
            seeds()
                .filter(|&setup| lasts(coached_game(setup, Level::Quick, length)))
                .count()
                >= 3
        );
        assert!(!seeds().any(|setup| lasts(random_game(setup, length))));
    }
}

#[test]
fn the_coach_keeps_its_highest_tile_in_a_corner_as_the_help_advises() {
    let games = (0..4).map(|seed| coached_game(seeded(4, seed), Level::Quick, 1000));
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
