//! What a move does to a board, worked out again by the plain rules and with nothing of the coach's.
//! The benchmark of advice uses it too.

use std::collections::HashMap;

use super::{Board, Direction, Direction::*, with_tile};

pub fn legal_moves(board: &Board) -> Vec<Direction> {
    let moves = [Up, Left, Right, Down].into_iter();
    moves.filter(|&way| board.slide(way).is_some()).collect()
}

pub fn slid(board: &Board, way: Direction) -> Board {
    board.slide(way).unwrap().board()
}

pub fn highest(board: &Board) -> u64 {
    board.values().max().unwrap()
}

pub fn count_of(board: &Board, tile: u64) -> usize {
    board.values().filter(|&value| value == tile).count()
}

pub fn is_cornered(board: &Board) -> bool {
    let (columns, tiles) = (board.columns(), Vec::from_iter(board.values()));
    let corners = [0, columns - 1, tiles.len() - columns, tiles.len() - 1];
    corners.iter().any(|&cell| tiles[cell] == highest(board))
}

/// Each board that a new tile can make, with its chance.
pub fn after_each_tile(slid: &Board) -> Vec<(Board, f64)> {
    let empty = Vec::from_iter((0..).zip(slid.values()).filter(|&(_, value)| value == 0));
    let share = 1.0 / empty.len() as f64;
    let both = |&(cell, _): &(usize, u64)| {
        [(1, 0.9), (2, 0.1)].map(|(tile, chance)| (with_tile(slid, cell, tile), chance * share))
    };
    empty.iter().flat_map(both).collect()
}

pub fn chance_of(slid: &Board, mut happens: impl FnMut(&Board) -> f64) -> f64 {
    let boards = after_each_tile(slid).into_iter();
    boards.map(|(board, chance)| chance * happens(&board)).sum()
}

/// The least chance of losing within this many new tiles.
pub fn risk(after: &Board, tiles: usize, known: &mut HashMap<(Board, usize), f64>) -> f64 {
    if count_of(after, 0) > tiles {
        return 0.0;
    }
    if let Some(&risk) = known.get(&(*after, tiles)) {
        return risk;
    }
    let total = chance_of(after, |board| {
        let risks = legal_moves(board)
            .into_iter()
            .map(|way| risk(&slid(board, way), tiles - 1, known));
        risks.fold(1.0, f64::min)
    });
    known.insert((*after, tiles), total);
    total
}

/// The rows or the columns, each from the wall that this move slides to.
pub fn lines(board: &Board, way: Direction) -> Vec<Vec<u64>> {
    let (tiles, rows, columns) = (
        Vec::from_iter(board.values()),
        board.rows(),
        board.columns(),
    );
    let line = |line: usize| match way {
        Left => Vec::from_iter((0..columns).map(|x| tiles[line * columns + x])),
        Right => Vec::from_iter((0..columns).rev().map(|x| tiles[line * columns + x])),
        Up => Vec::from_iter((0..rows).map(|y| tiles[y * columns + line])),
        Down => Vec::from_iter((0..rows).rev().map(|y| tiles[y * columns + line])),
    };
    (0..if matches!(way, Left | Right) {
        rows
    } else {
        columns
    })
        .map(line)
        .collect()
}

/// Whether two of these tiles have nothing between them in a line along this direction.
pub fn has_pair(board: &Board, tile: u64, way: Direction) -> bool {
    lines(board, way).into_iter().any(|mut line| {
        line.retain(|&value| value != 0);
        line.windows(2).any(|pair| pair == [tile, tile])
    })
}

/// The neighbours of each tile with this value.
pub fn neighbours_of(board: &Board, tile: u64) -> Vec<Vec<u64>> {
    let cells = (0..)
        .zip(board.values())
        .map(|(cell, value): (usize, _)| (cell / board.columns(), cell % board.columns(), value));
    let cells = Vec::from_iter(cells);
    let beside = |&(y, x, _): &(usize, usize, u64)| {
        let near = cells
            .iter()
            .filter(|(v, u, _)| v.abs_diff(y) + u.abs_diff(x) == 1);
        near.map(|cell| cell.2).collect()
    };
    cells
        .iter()
        .filter(|cell| cell.2 == tile)
        .map(beside)
        .collect()
}

pub fn has_trapped(board: &Board, tile: u64) -> bool {
    (neighbours_of(board, tile).iter()).any(|around| around.iter().all(|&other| other >= 4 * tile))
}

/// The heavier of the walls at the largest tile's corner. A row counts before a column as heavy.
pub fn big_wall(board: &Board) -> Option<Direction> {
    let along = |wall: Direction| Vec::from_iter(lines(board, wall).iter().map(|line| line[0]));
    let has_corner = |&wall: &Direction| {
        [along(wall).first(), along(wall).last()].contains(&Some(&highest(board)))
    };
    let load = |&wall: &Direction| along(wall).iter().map(|&tile| tile.max(1)).sum::<u64>();
    let walls = [Left, Right, Up, Down].into_iter().filter(has_corner);
    walls.max_by_key(load).filter(|_| highest(board) >= 32)
}

/// Whether a move pulls a large tile away from this wall.
pub fn breaks_row(board: &Board, way: Direction, wall: Direction) -> bool {
    let pulls = |(before, after): (Vec<u64>, Vec<u64>)| {
        before[0] >= (highest(board) / 16).max(16) && after[0] == 0
    };
    way == [Right, Left, Down, Up][wall as usize]
        && lines(board, wall)
            .into_iter()
            .zip(lines(&slid(board, way), wall))
            .any(pulls)
}

/// Whether every legal move takes the largest tile from its corner, or a large one from the big row.
pub fn is_forced(board: &Board) -> bool {
    let harms = |wall, way| !is_cornered(&slid(board, way)) || breaks_row(board, way, wall);
    !board.is_over()
        && big_wall(board)
            .is_some_and(|wall| legal_moves(board).into_iter().all(|way| harms(wall, way)))
}
