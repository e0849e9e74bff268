//! The exact chance of losing within a few moves, for a player who tries only to last them.

use super::{
    field::{Field, Odds, bits},
    table::Table,
};

/// For a board that has slid and awaits its tile. `tiles` is how many more will appear.
pub fn risk_after_slide<F: Field>(
    field: &F,
    odds: Odds,
    table: &mut Table,
    slid: F::State,
    tiles: i16,
) -> f32 {
    let empty = field.empty_cells(slid);
    // A move never fills a cell, so this many tiles cannot fill the board.
    if empty.count_ones() as i16 > tiles {
        return 0.0;
    }
    let key = field.key(slid);
    if let Some((risk, _)) = table.get(key).filter(|&(_, depth)| depth == tiles) {
        return risk;
    }
    let mut total = 0.0;
    for bit in bits(empty) {
        for (exponent, chance) in [(1, odds.two), (2, odds.four)] {
            let board = field.with_tile(slid, bit, exponent);
            total += chance * risk_to_move(field, odds, table, board, tiles - 1);
        }
    }
    let risk = total / empty.count_ones() as f32;
    table.put(key, risk, tiles);
    risk
}

/// For a board whose player is to move.
pub fn risk_to_move<F: Field>(
    field: &F,
    odds: Odds,
    table: &mut Table,
    board: F::State,
    tiles: i16,
) -> f32 {
    let mut least = 1.0;
    for (_, slid) in field.moves(board) {
        least = risk_after_slide(field, odds, table, slid, tiles).min(least);
        if least == 0.0 {
            break;
        }
    }
    least
}
