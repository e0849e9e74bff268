//! The books of 3×3 and of the 4×4 endgames, from their exact solutions.

mod book;
mod endgame;
mod three_by_three;

use std::io;

use rand::{RngExt, SeedableRng};
use twenty48::internals::{
    Random,
    boards::{Grid, Packed, bits, packed::empty_cells},
    tables::{
        endgame::{GOALS, Goal, moves},
        three_by_three::key,
    },
};

use self::{
    book::{Candidate, entries, write},
    endgame::WALLS,
};
use crate::learning::weights::with_random_tile;

const BOARDS_OF_3X3: usize = 300_000;
/// For each of [`GOALS`].
const BOARDS_OF_ENDGAMES: [usize; 3] = [250_000, 550_000, 1_100_000];
const ENDGAME_OPENINGS: usize = 200_000;

pub fn book_of_3x3() -> io::Result<Vec<u8>> {
    let (solution, grid) = (three_by_three::Solution::solve(), Packed::<3>::default());
    eprintln!("perfect play: {:.1} points", solution.mean_score());
    let candidates = |board: u64| {
        let exponents: [u8; 9] =
            std::array::from_fn(|cell| (board >> (cell / 3 * 16 + cell % 3 * 4) & 15) as u8);
        // What the tiles would have scored if all had begun as 2s.
        let scored: u32 = (exponents
            .iter()
            .map(|&tile| u32::from(tile.max(1) - 1) << tile))
        .sum();
        let moves = grid
            .slides(board)
            .into_iter()
            .zip(solution.points_after(exponents));
        let candidate = |(slid, points): (u64, f32)| Candidate {
            slid,
            key: key(slid),
            value: scored as f32 + points,
            wins: false,
        };
        moves
            .filter(|&(slid, _)| slid != board)
            .map(candidate)
            .collect()
    };
    // A game opens with one tile or two.
    let lone_tiles = bits(empty_cells::<3>(0)).flat_map(|bit| [1 << bit, 2 << bit]);
    let openings = Vec::from_iter(lone_tiles.chain([0]));
    write(entries::<3>(&openings, BOARDS_OF_3X3, candidates))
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
        all.extend(entries::<4>(&openings, length, |board| {
            moves(&grid, board).map(candidate).collect()
        }));
        next = Some(solution);
    }
    write(all)
}

/// The merges that complete a block leave a few small tiles behind.
fn endgame_opening(random: &mut Random) -> u64 {
    (0..random.random_range(1..8)).fold(WALLS, |board, _| {
        let cell = (with_random_tile::<4>(board, random).0 ^ board).trailing_zeros() / 4;
        let doublings = random.random_range(0..4).min(random.random_range(0..5));
        board | (1 + doublings) << (4 * cell)
    })
}
