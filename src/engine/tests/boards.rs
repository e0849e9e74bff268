use super::support::*;
use crate::{
    engine::boards::*,
    rules::{Board, Direction, Size, samples::*},
};

fn assert_packed_agrees(board: &Board) {
    let grid = Packed::new(board.size());
    let pack = |board: &Board| packed::pack(board, 15).unwrap();
    let expected =
        Direction::ALL.map(|way| pack(&board.slide(way).map_or(*board, |slide| slide.board())));
    assert_eq!(grid.slides(pack(board)), expected, "{board}");
    let empty = grid.empty_cells(pack(board)).count_ones() as usize;
    assert_eq!(empty, board.values().filter(|&value| value == 0).count());
}

#[test]
fn the_row_tables_agree_with_the_one_rule_on_every_row_and_on_whole_boards() {
    for row in 0..15u32.pow(4) {
        assert_packed_agrees(&board_of(4, |x, y| {
            if y == 1 {
                row / 15u32.pow(x as u32) % 15
            } else {
                0
            }
        }));
    }
    let mut random = random(1);
    for highest in (1..=14).cycle().take(3000) {
        for size in Size::all().filter(|size| size.longer_side() <= 4) {
            assert_packed_agrees(&any_board(size, highest, &mut random));
        }
    }
}

#[test]
fn wide_boards_move_by_the_one_rule_on_every_size() {
    let mut random = random(4);
    for (size, highest) in Size::all().flat_map(|size| [2, 5, 30].map(|highest| (size, highest))) {
        for _ in 0..40 {
            let board = any_board(size, highest, &mut random);
            let (grid, rows) = (Wide::new(size), wide::rows(&board));
            let slid = |way| board.slide(way).map_or(board, |slide| slide.board());
            let expected = Direction::ALL.map(|way| wide::rows(&slid(way)));
            assert_eq!(grid.slides(rows), expected, "{board}");
            let empty = (0..size.cells()).filter(|&cell| board.cells()[cell] == 0);
            let filled = bits(grid.empty_cells(rows)).map(|bit| grid.with_tile(rows, bit, 1));
            assert!(filled.eq(empty.map(|cell| wide::rows(&with_tile(&board, cell, 1)))));
        }
    }
}

#[test]
fn cells_are_picked_by_their_least_exponent() {
    let every_exponent = 0x0123_4567_89ab_cdef;
    for least in 0..=15 {
        let expected: u64 = (least..=15)
            .map(|exponent| packed::cells_with(every_exponent, exponent))
            .sum();
        assert_eq!(packed::cells_from(every_exponent, least), expected);
    }
}
