//! Proves that a tile can be made whatever spawns, by an AND-OR search with iterative deepening.

use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};

use crate::{
    engine::{
        boards::{
            Grid, Wide, bits,
            wide::{Rows, rows},
        },
        parameters::{CERTAIN_WIN_CELLS, LONGEST_CERTAIN_WIN},
    },
    rules::{
        Board, Direction,
        line::{LONGEST, slide_left, tile_value},
    },
};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct CertainWin {
    /// An exponent.
    pub target: u8,
    /// The number of moves that the win takes with the worst tiles, counting the first.
    pub moves: u8,
    /// Whether each of `Direction::ALL` begins such a line.
    pub first: [bool; 4],
}

/// The shortest way to a tile with the exponent `target` that cannot fail. The board has no such tile yet.
pub fn certain_win(board: &Board, target: u8) -> Option<CertainWin> {
    let mut proof = Proof {
        grid: Wide::new(board.size()),
        target,
        known: FxHashMap::default(),
        boards_left: CERTAIN_WIN_CELLS / board.cells().len(),
    };
    let start = rows(board);
    let slides = proof.grid.slides(start);
    let fewest = (1..=LONGEST_CERTAIN_WIN).find(|&moves| proof.may_win(board.cells(), 1, moves))?;
    (fewest..=LONGEST_CERTAIN_WIN).find_map(|moves| {
        let first = slides.map(|slid| slid != start && proof.wins_after(slid, moves - 1));
        first.contains(&true).then_some(CertainWin {
            target,
            moves,
            first,
        })
    })
}

struct Proof {
    grid: Wide,
    target: u8,
    /// Whether an afterstate wins within so many more moves.
    known: FxHashMap<(Rows, u8), bool>,
    boards_left: usize,
}

impl Proof {
    fn wins_after(&mut self, slid: Rows, moves: u8) -> bool {
        let bytes = slid.map(u64::to_le_bytes);
        let cells = bytes[..self.grid.size().rows()].as_flattened();
        if cells.contains(&self.target) {
            return true;
        }
        if self.boards_left == 0 || !self.may_win(cells, 1, moves) {
            return false;
        }
        if let Some(&wins) = self.known.get(&(slid, moves)) {
            return wins;
        }
        self.boards_left -= 1;
        let wins = self.may_win(cells, 0, moves)
            && self.cascades(&self.grid.unpack(slid), tile_value(2), moves)
            || bits(self.grid.empty_cells(slid)).all(|cell| {
                [1, 2].into_iter().all(|exponent| {
                    let board = self.grid.with_tile(slid, cell, exponent);
                    let mut slides = self.grid.slides(board).into_iter();
                    slides.any(|next| next != board && self.wins_after(next, moves - 1))
                })
            });
        self.known.insert((slid, moves), wins);
        wins
    }

    /// Whether these tiles would make the target in time if every pair merged at every move, with this many
    /// new 2s before each. A tile at most doubles in a move, so only those that are large enough count.
    fn may_win(&self, cells: &[u8], twos: u8, moves: u8) -> bool {
        let useful = self.target.saturating_sub(moves).max(1)..self.target;
        let tiles = cells.iter().filter(|exponent| useful.contains(exponent));
        let new_twos = twos * (moves + 2).saturating_sub(self.target);
        let sum: u64 = tiles.map(|&exponent| tile_value(exponent)).sum();
        sum + 2 * u64::from(new_twos) >= tile_value(self.target)
    }

    /// Whether merges alone win, among tiles that no new one can disturb. It spares the search every way
    /// that new tiles can fall. An empty cell of `known` may hold anything, up to `unknown` in all.
    fn cascades(&self, known: &Board, unknown: u64, moves: u8) -> bool {
        known.cells().contains(&self.target)
            || self.may_win(known.cells(), 0, moves)
                && (Direction::ALL
                    .into_iter()
                    .filter_map(|way| sure_merge(known, unknown, way)))
                .any(|(next, unknown)| self.cascades(&next, unknown, moves - 1))
    }
}

/// What is still known after a move and its new tile. `None` unless some known tiles merge.
fn sure_merge(known: &Board, unknown: u64, way: Direction) -> Option<(Board, u64)> {
    let size = known.size();
    let ([lines, length], mut next) = (way.lines_and_length(size), Board::empty(size));
    let (mut forgotten, mut has_merged) = (tile_value(2), false);
    for line in 0..lines {
        let mut tiles = [0; LONGEST];
        (0..length).for_each(|offset| tiles[offset] = known.cells()[way.cell(size, line, offset)]);
        // Only the tiles that lie against the wall, with no gap, are sure of their places.
        let (sure, rest) =
            tiles[..length].split_at(tiles.iter().take_while(|&&tile| tile != 0).count());
        let mut slid = slide_left(sure);
        has_merged |= slid.points > 0;
        forgotten += rest.iter().map(|&tile| tile_value(tile)).sum::<u64>();
        if let Some(last) = slid.cells.iter_mut().rfind(|tile| **tile != 0)
            && sure.last() == Some(last)
            && !rest.is_empty()
            && (tile_value(*last) <= unknown || rest.contains(last))
        {
            forgotten += tile_value(std::mem::take(last));
        }
        (0..length).for_each(|offset| next.set(way.cell(size, line, offset), slid.cells[offset]));
    }
    has_merged.then_some((next, unknown + forgotten))
}
