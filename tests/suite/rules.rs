//! The plain rules.

use rand::RngExt;
use twenty48::{
    internals::{Game, Rules, Setup},
    rules::{Board, Direction, Direction::*},
};

use crate::support::*;

type Rows = Vec<Vec<u64>>;

fn rows(board: &Board) -> Rows {
    let values: Vec<u64> = board.values().collect();
    values.chunks(board.size()).map(<[_]>::to_vec).collect()
}

/// A quarter turn clockwise.
fn turned(rows: &Rows) -> Rows {
    let column = |x: usize| rows.iter().rev().map(|row| row[x]).collect();
    (0..rows.len()).map(column).collect()
}

/// The rules written another way, by rotating the board and pairing off values.
fn model(board: &Board, direction: Direction) -> (Rows, u64) {
    let turns = [Left, Down, Right, Up].iter().position(|&d| d == direction);
    let turns = turns.unwrap();
    let mut grid = (0..turns).fold(rows(board), |grid, _| turned(&grid));
    let mut points = 0;
    for row in &mut grid {
        let mut tiles = row.clone().into_iter().filter(|&v| v != 0).peekable();
        row.clear();
        while let Some(tile) = tiles.next() {
            let merged = tiles.next_if_eq(&tile).map(|twin| twin + tile);
            points += merged.unwrap_or(0);
            row.push(merged.unwrap_or(tile));
        }
        row.resize(board.size(), 0);
    }
    ((turns..4).fold(grid, |grid, _| turned(&grid)), points)
}

fn any_board(random: &mut Random) -> Board {
    let (size, kinds) = (random.random_range(3..=8), random.random_range(2..=30));
    let emptiness = [0.0, 0.1, 0.6][random.random_range(0..3)];
    let mut cell = |_| match random.random_bool(emptiness) {
        true => "0".to_owned(),
        false => (1u64 << random.random_range(1..=kinds)).to_string(),
    };
    let mut row = |_| (0..size).map(&mut cell).collect::<Vec<_>>().join(" ");
    board(&(0..size).map(&mut row).collect::<Vec<_>>().join("/"))
}

#[test]
fn lines_merge_once_from_the_wall() {
    for (row, direction, after, points) in [
        ("2 4 0 2", Left, [2, 4, 2, 0], 0),
        ("2 2 4 4", Left, [4, 8, 0, 0], 12),
        ("2 4 0 4", Left, [2, 8, 0, 0], 8),
        ("2 4 4 0", Right, [0, 0, 2, 8], 8),
        ("8 8 16 0", Left, [16, 16, 0, 0], 16),
        ("0 4 4 4", Right, [0, 0, 4, 8], 8),
        (
            "1073741824 1073741824 0 0",
            Left,
            [1 << 31, 0, 0, 0],
            1 << 31,
        ),
    ] {
        let start = board(&format!("{row}/0 0 0 0/0 0 0 0/0 0 0 0"));
        let slide = start.slide(direction).unwrap();
        assert_eq!(rows(&slide.board())[0], after, "{row}");
        assert_eq!(slide.points(), points, "{row}");
    }
}

#[test]
fn every_move_agrees_with_an_independent_model() {
    let mut random = random(1);
    for _ in 0..4000 {
        let board = any_board(&mut random);
        for direction in Direction::ALL {
            let (expected, points) = model(&board, direction);
            let expected = (expected != rows(&board)).then_some((expected, points));
            let slide = board.slide(direction);
            let actual = slide.map(|slide| (rows(&slide.board()), slide.points()));
            assert_eq!(actual, expected, "{board} {direction:?}");
        }
    }
}

#[test]
fn the_game_is_over_with_no_empty_cell_and_no_equal_neighbours() {
    let mut random = random(2);
    let is_stuck = |rows: &Rows| {
        let differs = |pair: &[u64]| pair[0] != pair[1] && !pair.contains(&0);
        rows.iter().all(|row| row.windows(2).all(differs))
    };
    let mut ended = 0;
    for _ in 0..4000 {
        let board = any_board(&mut random);
        let expected = is_stuck(&rows(&board)) && is_stuck(&turned(&rows(&board)));
        assert_eq!(board.is_over(), expected, "{board}");
        ended += u32::from(expected);
    }
    assert!(ended > 50);
}

#[test]
fn a_blocked_move_changes_nothing_and_draws_nothing() {
    let fresh = Game::new(typed("2 0 0 0/0 0 0 0/0 0 0 0/0 0 0 0"));
    let mut game = fresh.clone();
    assert_eq!(game.play(Left), None);
    assert_eq!(game, fresh);
}

#[test]
fn a_game_opens_with_the_chosen_number_of_tiles() {
    for (opening_tiles, seed) in (1..=2).flat_map(|n| (0..50).map(move |seed| (n, seed))) {
        let rules = Rules {
            opening_tiles,
            ..Rules::default()
        };
        let board = Game::new(Setup::seeded(rules, seed)).board();
        let tiles = board.values().filter(|&value| value != 0);
        assert_eq!(tiles.count(), usize::from(opening_tiles));
    }
}

#[test]
fn new_tiles_follow_the_odds_and_fall_evenly_on_empty_cells() {
    const GAMES: u64 = 20_000;
    for fours in [10, 20] {
        let mut setup = typed("0 8 0 16/0 0 0 0/32 0 0 64/8 16 32 64");
        setup.rules.fours = fours;
        let slid = setup.board.unwrap().slide(Left).unwrap().board();
        let (mut landings, mut four_count) = ([0.0; 16], 0.0);
        for seed in 0..GAMES {
            let tile = Game::new(Setup { seed, ..setup })
                .play(Left)
                .unwrap()
                .new_tile;
            landings[tile.cell] += 1.0;
            four_count += f64::from(tile.exponent - 1);
        }
        let is_likely = |count: f64, chance: f64| {
            let mean = GAMES as f64 * chance;
            (count - mean).abs() <= 4.0 * (mean * (1.0 - chance)).sqrt()
        };
        assert!(is_likely(four_count, f64::from(fours) / 100.0));
        for (value, count) in slid.values().zip(landings) {
            assert!(is_likely(count, if value == 0 { 1.0 / 8.0 } else { 0.0 }));
        }
    }
}

#[test]
fn boards_are_read_as_people_write_them() {
    let expected = board("2 0 4/0 8 0/0 0 1024");
    for text in [
        "2 . 4; . 8 .; . . 1024",
        "\u{feff}2,0,4\r\n0,8,0\r\n0,0,1024\r\n",
        "2\t0\t4\n\n0\t8\t0\n0\t0\t1024",
        "[[2, 0, 4], [0, 8, 0], [0, 0, 1024]]",
        "[\n [2, 0, 4],\n [0, 8, 0],\n [0, 0, 1024]\n]",
        "[\n [\n  2,\n  0,\n  4\n ],\n [0, 8,\n 0],\n [0, 0, 1024]\n]",
        "[2 0 4; 0 8 0; 0 0 1024]",
        "  \"2 0 4 / 0\u{a0}8 0 / 0 0 1024/\"  ",
    ] {
        assert_eq!(text.parse(), Ok(expected), "{text:?}");
    }
}

#[test]
fn a_mutated_board_is_refused_in_one_line_or_read_back_whole() {
    let mut random = random(3);
    for _ in 0..5000 {
        let text = mutated(&any_board(&mut random).to_string(), &mut random);
        match text.parse::<Board>() {
            Ok(read) => assert_eq!(read.to_string().parse(), Ok(read)),
            Err(error) => assert_eq!(error.to_string().lines().count(), 1),
        }
    }
}
