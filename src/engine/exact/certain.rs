//! Proves that a tile can be made whatever spawns, by an AND-OR search with iterative deepening.

use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};

use crate::{
    engine::{
        boards::bits,
        parameters::{CERTAIN_WIN_CELLS, LONGEST_CERTAIN_WIN},
    },
    rules::{
        Board, Direction,
        line::{LONGEST, slide_left, tile_value},
        spawn::NewTile,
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
        target,
        known: FxHashMap::default(),
        boards_left: CERTAIN_WIN_CELLS / board.cells().len(),
    };
    let fewest = proof.fewest_moves(board, 1).max(1);
    (fewest..=LONGEST_CERTAIN_WIN).find_map(|moves| {
        let first = Direction::ALL.map(|way| proof.wins_with(board, way, moves));
        first.contains(&true).then_some(CertainWin {
            target,
            moves,
            first,
        })
    })
}

struct Proof {
    target: u8,
    /// Whether an afterstate wins within so many more moves.
    known: FxHashMap<(Board, u8), bool>,
    boards_left: usize,
}

impl Proof {
    fn wins_with(&mut self, board: &Board, way: Direction, moves: u8) -> bool {
        board.slide(way).is_some_and(|slide| {
            slide.board.cells().contains(&self.target) || self.wins_after(slide.board, moves - 1)
        })
    }

    fn wins_after(&mut self, slid: Board, moves: u8) -> bool {
        if self.boards_left == 0 || self.fewest_moves(&slid, 1) > moves {
            return false;
        }
        if let Some(&wins) = self.known.get(&(slid, moves)) {
            return wins;
        }
        self.boards_left -= 1;
        let wins = self.cascades(&slid, tile_value(2), moves)
            || bits(slid.empty_cells()).all(|cell| {
                [1, 2].into_iter().all(|exponent| {
                    let board = slid.with(NewTile {
                        cell: cell as usize,
                        exponent,
                    });
                    Direction::ALL
                        .into_iter()
                        .any(|way| self.wins_with(&board, way, moves))
                })
            });
        self.known.insert((slid, moves), wins);
        wins
    }

    /// If every pair merged at every move, with this many new 2s before each.
    fn fewest_moves(&self, board: &Board, twos: u8) -> u8 {
        let (mut counts, target) = ([0u8; 65], usize::from(self.target));
        board
            .tiles()
            .for_each(|(_, exponent)| counts[usize::from(exponent)] += 1);
        let mut moves = 0;
        while counts[target] == 0 && moves <= LONGEST_CERTAIN_WIN {
            counts[1] += twos;
            for exponent in (1..target).rev() {
                counts[exponent + 1] += counts[exponent] / 2;
                counts[exponent] %= 2;
            }
            moves += 1;
        }
        moves
    }

    /// Whether merges alone win, among tiles that no new one can disturb. It spares the search every way
    /// that new tiles can fall. An empty cell of `known` may hold anything, up to `unknown` in all.
    fn cascades(&self, known: &Board, unknown: u64, moves: u8) -> bool {
        known.cells().contains(&self.target)
            || self.fewest_moves(known, 0) <= moves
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
