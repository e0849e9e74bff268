use proptest::prelude::*;

use super::{
    Board, Direction,
    Direction::*,
    Game, GameOptions, Rules, Setup,
    notation::{BoardError, CellProblem, Excerpt, InputError},
    samples::*,
    strategies::*,
};

type Rows = Vec<Vec<u64>>;

fn rows(board: &Board) -> Rows {
    let values: Vec<u64> = board.values().collect();
    values.chunks(board.columns()).map(<[_]>::to_vec).collect()
}

/// A quarter turn clockwise.
fn turned(rows: &Rows) -> Rows {
    let column = |x: usize| rows.iter().rev().map(|row| row[x]).collect();
    (0..rows[0].len()).map(column).collect()
}

/// The rules written another way, by rotating the board and pairing off values.
fn model(board: &Board, direction: Direction) -> (Rows, u64) {
    let turns = [Left, Down, Right, Up].iter().position(|&d| d == direction);
    let turns = turns.unwrap();
    let mut grid = (0..turns).fold(rows(board), |grid, _| turned(&grid));
    let mut points = 0;
    for row in &mut grid {
        let mut tiles = row.clone().into_iter().filter(|&v| v != 0).peekable();
        let length = std::mem::take(row).len();
        while let Some(tile) = tiles.next() {
            let merged = tiles.next_if_eq(&tile).map(|twin| twin + tile);
            points += merged.unwrap_or(0);
            row.push(merged.unwrap_or(tile));
        }
        row.resize(length, 0);
    }
    ((turns..4).fold(grid, |grid, _| turned(&grid)), points)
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
        "2 0 4\r0 8 0\r0 0 1024",
        "2 0 4 0 8 0 0 0 1024",
        "[2, 0, 4, 0, 8, 0, 0, 0, 1024]",
        "  \"2 0 4 / 0\u{a0}8 0 / 0 0 1024/\"  ",
        "10203000a",
        "`0x10203000A`",
        "array([[   2,    0,    4],\n [   0,    8,    0],\n [   0,    0, 1024]], dtype=int32)",
        "board2 = tensor([[2., 0., 4.], [0., 8., 0.], [0., 0., 1024.]], device='cuda:0')",
        "[[2.000e+00 0.000e+00 4.000e+00]\n [0. 8. 0.]\n [0.0 0.0 1.024e+03]]",
        "[[np.int64(2), None, 4], [null, 8, 0], [0, 0, 1024]]",
        "((2, 0, 4), (0, 8, 0), (0, 0, 1024))",
        "[[1,0,2],[0,3,0],[0,0,10]]",
        "２，０，４；０，８，０；０，０，１０２４",
        "Here:\n```python\n[[2,\u{a0}0, 4], [0, 8, 0], [0, 0, 1024]]\n```\nWhat now?",
        "2 0 4|0 8 0|0 0 1024",
        "2\t\t4\n\t8\t\n\t\t1024",
        "2,,4\r\n,8,\r\n,,1024",
        "2;0;4\r\n0;8;0\r\n0;0;1024",
        "2;;4\n;8;\n;;1024",
        "2 _ 4\n------\n__ 8 -\n------\n· . 1024",
        "Score: 12\n+--+--+--+\n| 2|  | 4|\n+--+--+--+\n|__| 8| -|\n+--+--+--+\n|  |  |1024|\n+--+--+--+",
        "┌─┬─┬─┐\n│ │ │ │\n│2│ │4│\n├─┼─┼─┤\n│ │8│ │\n│ │ │ │\n├─┼─┼─┤\n│ │ │1024│\n└─┴─┴─┘",
        "| 2 | | 4 |\n|---|:-:|---|\n| | 8 | |\n| | | 1024 |",
        "| A | B | C |\n|-|-|-|\n| 2 | | 4 |\n| | 8 | |\n| | | 1024 |",
        "| | | |\n| --- | --- | --- |\n| 2 | | 4 |\n| | 8 | |\n| | | 1024 |",
        "2 |   | 4\n--+---+--\n  | 8 |\n--+---+--\n  |   | 1024",
        "Move #212, score=11220\n2 0 4\n0 8 0\n0 0 1024\nYour move [wasd]: ",
        "Score: 11220.0\nHighest: 1024\n[[2 0 4]\n [0 8 0]\n [0 0 1024]]\n>",
        "My board,,\n,,\n2,0,4\n0,8,0\n0,0,1024\n,,\n,,",
        "# 2 0 4\n# 0 8 0\n# 0 0 1024",
        "\x1b[2J\x1b[1;31m2\x1b[0m . 4\n. \x1b[38;5;208m8\x1b[m .\n. . 1024",
        r"'  2  0  4\n  0  8  0\n  0  0  1024\n'",
        "| 2 0 4 |\n| 0 8 0 |\n| 0 0 1024 |",
    ] {
        assert_eq!(text.parse(), Ok(expected), "{text:?}");
    }
}

#[test]
fn a_size_is_rows_and_then_columns() {
    for text in ["3x4", " 3 X 4", "3×4"] {
        assert_eq!(
            Board::empty(size(text)).to_string(),
            "0 0 0 0/0 0 0 0/0 0 0 0"
        );
    }
    assert_eq!(
        [size("4x4"), size("4x2")].map(|size| size.to_string()),
        ["4", "4x2"]
    );
    for text in [
        "2",
        "2x3",
        "1x8",
        "9x2",
        "3x",
        "x4",
        "3x4x5",
        "-3",
        "3x18446744073709551615",
        "",
    ] {
        assert_eq!(text.parse::<super::Size>(), Err(()), "{text}");
    }
    let goals = ["2x4", "3", "3x4", "4x3", "4", "5", "6", "7", "8"].map(|text| size(text).goal());
    assert_eq!(
        goals,
        [256, 256, 1024, 1024, 2048, 8192, 16384, 32768, 65536]
    );
}

#[test]
fn rectangles_are_read_as_people_write_them() {
    let expected = board("2 0 4 0/0 8 0 1024");
    for text in [
        "[[2, 0, 4, 0], [0, 8, 0, 1024]]",
        "2,,4,\n,8,,1024",
        "1020030a",
        "|2| |4| |\n| |8| |1024|",
    ] {
        assert_eq!(text.parse(), Ok(expected), "{text:?}");
    }
    assert_eq!(board("0x100000000002"), board("2 0 0 0/0 0 0 0/0 0 0 4"));
}

#[test]
fn empty_rows_of_a_table_stay() {
    let table = "+---+\n| | | |\n| - | - | - |\n|2| | |\n+---+";
    assert_eq!(table.parse(), Ok(board("0 0 0/0 0 0/2 0 0")));
}

#[test]
fn text_that_can_mean_two_boards_is_read_one_way_and_the_guess_is_named() {
    use super::notation::{Guess::*, Reading};
    for (text, expected, guess) in [
        ("[1,0,0,0,0,0,0,0,0]", "2 0 0/0 0 0/0 0 0", Some(Exponents)),
        ("[2,0,0,0,0,0,0,0,16]", "2 0 0/0 0 0/0 0 16", None),
        ("100000000", "2 0 0/0 0 0/0 0 0", None),
        ("ffff12300456ffff", "2 4 8 0/0 16 32 64", Some(Walls)),
        ("012f013f024fffff", "0 2 4/0 2 8/0 4 16", Some(Walls)),
        (
            "012301340256ffff",
            "0 2 4 8/0 2 8 16/0 4 32 64",
            Some(Walls),
        ),
        (
            "0x000100130245168a",
            "0 0 0 2/0 0 2 8/0 4 16 32/2 64 256 1024",
            Some(DigitOrder),
        ),
        (
            "0x100130245168a",
            "0 0 0 2/0 0 2 8/0 4 16 32/2 64 256 1024",
            Some(DigitOrder),
        ),
        ("0x30245168a", "8 0 4/16 32 2/64 256 1024", Some(DigitCount)),
        (
            "000000000000fe1g",
            "0 0 0 0/0 0 0 0/0 0 0 0/32768 16384 2 65536",
            Some(DigitOrder),
        ),
        ("2,4,\n4,8,\n2,4,\n", "2 4 0/4 8 0/2 4 0", Some(BlankColumn)),
        (
            "2,4,8,\n4,8,2,\n2,4,8,\n",
            "2 4 8/4 8 2/2 4 8",
            Some(BlankColumn),
        ),
        ("2,0,8,\n4,8,2,\n2,4,8,\n", "2 0 8/4 8 2/2 4 8", None),
        ("\t2\t0\t8\n\t4\t8\t2\n\t2\t4\t8", "2 0 8/4 8 2/2 4 8", None),
        ("2,4,\n4,8,2\n2,4,8", "2 4 0/4 8 2/2 4 8", None),
        (",4,0\n0,8,2\n2,4,0", "0 4 0/0 8 2/2 4 0", None),
        (
            "Move 1\n2 0 0\n0 0 0\n0 0 0\nMove 2\n0 0 2\n0 0 0\n4 0 0",
            "0 0 2/0 0 0/4 0 0",
            Some(OtherLines),
        ),
        (
            "z x 2 4\n2 0 0 0\n0 0 0 0\n0 0 0 4",
            "2 0 0 0/0 0 0 0/0 0 0 4",
            Some(OtherLines),
        ),
    ] {
        assert_eq!(
            Reading::of(text),
            Ok(Reading {
                board: board(expected),
                guess
            }),
            "{text:?}"
        );
    }
}

#[test]
fn a_bad_board_is_refused_with_its_place() {
    let not_a_tile = BoardError::Cell {
        row: 2,
        column: 3,
        typed: Excerpt::of("3"),
        problem: CellProblem::NotATile,
    };
    for (text, error) in [
        (
            "2 2 2/2 2 2",
            BoardError::Shape {
                rows: 2,
                columns: 3,
            },
        ),
        (&"2 2/".repeat(9), BoardError::RowCount(9)),
        (&"2 ".repeat(12), BoardError::RowCount(1)),
        (
            "2 2 2/2 2 2 2/2 2 2 2",
            BoardError::RowLength {
                row: 1,
                cells: 3,
                columns: 4,
            },
        ),
        ("2 2 2 2 2", BoardError::RowCount(1)),
        (
            "2 2 2/2 2/2 2 2",
            BoardError::RowLength {
                row: 2,
                cells: 2,
                columns: 3,
            },
        ),
        ("2 2 2 2 2 3 2 2 2", not_a_tile.clone()),
        ("[[2, 2, 2], [2, 2, 3], [2, 2, 32]]", not_a_tile.clone()),
        ("12013402450356", BoardError::HexDigits(14)),
        ("0x100000001fff2fff", BoardError::HexPattern),
        ("Score: 4\n2 2 2\n2 2 3\n2 2 2", not_a_tile.clone()),
        (
            "| | | |\n|---|---|---|\n|2|4|8|\n|2|4|8|",
            BoardError::BlankHeading,
        ),
        (&"2 ".repeat(40_000), BoardError::TooLong),
    ] {
        assert_eq!(text.parse::<Board>(), Err(InputError(error)));
    }
}

proptest! {
    #![proptest_config(cases(2000))]

    #[test]
    fn every_move_agrees_with_an_independent_model(board in any_board(), direction in any_move()) {
        let (expected, points) = model(&board, direction);
        let expected = (expected != rows(&board)).then_some((expected, points));
        let slide = board.slide(direction);
        prop_assert_eq!(slide.map(|slide| (rows(&slide.board()), slide.points())), expected);
    }

    #[test]
    fn the_game_is_over_with_no_empty_cell_and_no_equal_neighbours(board in any_board()) {
        let is_stuck = |rows: &Rows| {
            let differs = |pair: &[u64]| pair[0] != pair[1] && !pair.contains(&0);
            rows.iter().all(|row| row.windows(2).all(differs))
        };
        let expected = is_stuck(&rows(&board)) && is_stuck(&turned(&rows(&board)));
        prop_assert_eq!(board.is_over(), expected);
    }

    #[test]
    fn a_board_is_read_back_from_its_text(board in any_board()) {
        prop_assert_eq!(board.to_string().parse(), Ok(board));
    }

    #[test]
    fn a_damaged_board_is_refused_in_one_line_or_read_whole(board in any_board(), damage in any_damage()) {
        match damage.done_to(&board.to_string()).parse::<Board>() {
            Ok(read) => prop_assert_eq!(read.to_string().parse(), Ok(read)),
            Err(error) => prop_assert_eq!(error.to_string().lines().count(), 1),
        }
    }

    #[test]
    fn move_letters_are_read_or_the_first_bad_one_is_named(text in "[LRUDlrud, \n]{0,12}\\PC{0,2}") {
        let letters: Vec<char> = text.chars().filter(|&c| !c.is_whitespace() && c != ',').collect();
        let first_bad = letters.iter().position(|&c| !"LRUDlrud".contains(c));
        match Direction::parse_all(&text) {
            Ok(moves) => {
                let read: String = moves.iter().map(|way| way.letter()).collect();
                prop_assert_eq!(read, String::from_iter(letters).to_uppercase());
            }
            Err(error) => prop_assert_eq!(Some(error.number - 1), first_bad),
        }
    }

    #[test]
    fn options_that_are_accepted_give_a_game(
        [size, seed, opening_tiles, fours] in prop::array::uniform4(prop::option::of(" ?-?[0-9]{1,2}|\\PC{0,3}")),
        board in prop::option::of(any_board().prop_map(|board| board.to_string())),
    ) {
        if let Ok(setup) = (GameOptions { size, seed, board, opening_tiles, fours }).setup(0) {
            let board = Game::new(setup).board();
            prop_assert!(board.size() == setup.rules.size && board.highest() > 0);
        }
    }
}

proptest! {
    #![proptest_config(cases(200))]

    #[test]
    fn seeking_gives_the_position_that_play_gave(game in any_game(), place: prop::sample::Index) {
        let moves = place.index(game.moves().len() + 1);
        let (mut sought, played) = (game.clone(), random_game(*game.setup(), moves));
        sought.seek(moves);
        sought.forget_undone();
        prop_assert_eq!(sought, played);
    }
}
