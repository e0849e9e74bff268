//! Exact solutions: of 2×4 and 3×3 for their books, and of the 4×4 endgames for the neural network to learn from.

mod book;
pub mod demonstration;
mod endgame;
mod whole_game;

use std::io;

use twenty48::internals::{
    Size,
    boards::{Grid, Packed, bits},
    tables::book::key,
};

use self::book::{Candidate, entries, write};

/// Solves a size, and makes a book of the `length` boards that perfect play meets most.
pub fn book_of_whole_game(size: Size, length: usize) -> io::Result<Vec<u8>> {
    let (solution, grid) = (whole_game::Solution::solve(size), Packed::new(size));
    eprintln!("perfect play: {:.1} points", solution.mean_score());
    let candidates = |board: u64| {
        let moves = grid
            .slides(board)
            .into_iter()
            .zip(solution.points_after(board));
        let candidate = |(slid, points): (u64, f32)| Candidate {
            slid,
            key: key(&grid, slid),
            value: whole_game::scored(board) + points,
        };
        moves
            .filter(|&(slid, _)| slid != board)
            .map(candidate)
            .collect()
    };
    // A game opens with one tile or two.
    let lone_tiles = bits(grid.empty_cells(0)).flat_map(|bit| [1 << bit, 2 << bit]);
    let openings = Vec::from_iter(lone_tiles.chain([0]));
    write(entries(&grid, &openings, length, candidates))
}
