//! The books of 2×4 and 3×3, and of the 4×4 endgames, from their exact solutions.

mod book;
pub mod endgame;
mod whole_game;

use std::io;

use rand::SeedableRng;
use twenty48::internals::{
    Random, Size,
    boards::{Formation::Block, Grid, Packed, bits},
    evaluation::endgame::Endgame,
    tables::{
        endgame::{GOALS, Goal},
        whole_game::key,
    },
};

use self::book::{Candidate, entries, write};

/// The number of boards in the book, for each of [`GOALS`].
const BOARDS_OF_ENDGAMES: [usize; 3] = [250_000, 550_000, 1_100_000];
const ENDGAME_OPENINGS: usize = 200_000;
/// Perfect play hardly ever needs more, past the sum of its goal.
const MOST_EXCESS: u32 = 48;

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
            wins: false,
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

pub fn book_of_endgames() -> io::Result<Vec<u8>> {
    let (grid, mut random) = (Packed::default(), Random::seed_from_u64(0x626f_6f6b));
    let openings =
        Vec::from_iter((0..ENDGAME_OPENINGS).map(|_| endgame::opening(Block, &mut random)));
    let (mut all, mut next) = (Vec::new(), None);
    for (goal, length) in GOALS.map(Goal).zip(BOARDS_OF_ENDGAMES).rev() {
        let solution = endgame::Solution::solve(
            Endgame {
                formation: Block,
                goal: goal.0,
            },
            MOST_EXCESS,
            next.as_ref(),
        );
        let candidate = |(_, slid)| Candidate {
            slid,
            key: goal.key(slid),
            value: solution.chance(slid),
            wins: Block.is_matched(slid, goal.0),
        };
        all.extend(entries(&grid, &openings, length, |board| {
            Block.moves(&grid, board).map(candidate).collect()
        }));
        next = Some(solution);
    }
    write(all)
}
