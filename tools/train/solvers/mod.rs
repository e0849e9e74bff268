//! The books of 2×4 and 3×3, and of the 4×4 endgames, from their exact solutions.

mod book;
mod endgame;
mod whole_game;

use std::io;

use rand::{RngExt, SeedableRng};
use twenty48::internals::{
    Random, Size,
    boards::{Grid, Packed, bits},
    tables::{
        endgame::{GOALS, Goal, moves},
        whole_game::key,
    },
};

use self::{
    book::{Candidate, entries, write},
    endgame::WALLS,
};
use crate::learning::weights::with_random_tile;

/// For each of [`GOALS`].
const BOARDS_OF_ENDGAMES: [usize; 3] = [250_000, 550_000, 1_100_000];
const ENDGAME_OPENINGS: usize = 200_000;

/// With the `length` boards that perfect play meets most.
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
    let openings = Vec::from_iter((0..ENDGAME_OPENINGS).map(|_| endgame_opening(&mut random)));
    let (mut all, mut next) = (Vec::new(), None);
    for (goal, length) in GOALS.map(Goal).zip(BOARDS_OF_ENDGAMES).rev() {
        let solution = endgame::Solution::solve(goal, next.as_ref());
        let candidate = |(_, slid)| Candidate {
            slid,
            key: goal.key(slid),
            value: solution.chance(slid),
            wins: goal.is_met(slid),
        };
        all.extend(entries(&grid, &openings, length, |board| {
            moves(&grid, board).map(candidate).collect()
        }));
        next = Some(solution);
    }
    write(all)
}

/// The merges that complete a block leave a few small tiles behind.
fn endgame_opening(random: &mut Random) -> u64 {
    (0..random.random_range(1..8)).fold(WALLS, |board, _| {
        let cell =
            (with_random_tile(&Packed::default(), board, random).0 ^ board).trailing_zeros() / 4;
        let doublings = random.random_range(0..4).min(random.random_range(0..5));
        board | (1 + doublings) << (4 * cell)
    })
}
