//! What the neural network reads of an afterstate on 3×4 or 4×4.
//!
//! To the small tiles a large one is only a wall, so the two are read apart. What one stage of a game
//! teaches about the small tiles then holds for every stage.

use crate::{
    engine::boards::{
        bits,
        packed::{LOWEST_BITS, cells, cells_from, cells_with},
        symmetry::{BELOW_DIAGONAL, tile_sum, transpose, upright},
    },
    rules::Size,
};

/// The most inputs that are on at once: 16 triples, 8 lines, 4 patterns and 2 sums.
const MOST_ON: usize = 30;
/// The lines and patterns can have far more contents than play meets, so they are hashed into this many inputs.
const HASHED: usize = 8192;
/// The inputs for the sum of the large tiles, in units of the smallest, and for the sum of the others.
const SUMS: [usize; 2] = [65, 320];
pub const SUM_INPUTS: usize = SUMS[0] + SUMS[1];

/// The features of one size of board.
#[derive(Clone, Copy)]
pub struct Features {
    pub size: Size,
    /// The exponent of the smallest tile that counts as large.
    pub large: u8,
}

impl Features {
    /// `None` for a size that has no neural network.
    pub fn on(size: Size) -> Option<Self> {
        let large = match size.landscape() {
            Size::THREE_BY_FOUR => 8,
            Size::FOUR_BY_FOUR => 10,
            _ => return None,
        };
        Some(Self { size, large })
    }

    /// The number of inputs. The last [`SUM_INPUTS`] are for the sums.
    pub fn count(self) -> usize {
        let triples = 6 * self.size.landscape().rows() - 8;
        triples * (usize::from(self.large) + 1).pow(3) + HASHED + SUM_INPUTS
    }

    /// The board with its large tiles at the top left, and more of them along the top than down the side.
    #[inline(always)]
    pub fn turned(self, board: u64) -> u64 {
        let board = upright(board, self.size);
        let below = |board: u64| (cells_from(board, 8) & BELOW_DIAGONAL).count_ones();
        match self.size.is_square() && below(board) > below(transpose(board)) {
            true => transpose(board),
            false => board,
        }
    }

    /// The inputs that an afterstate turns on, and how many they are.
    #[inline(always)]
    pub fn inputs(self, after: u64) -> ([usize; MOST_ON], usize) {
        match self.size.is_square() {
            true => self.inputs_of::<4>(after),
            false => self.inputs_of::<3>(after),
        }
    }

    #[inline(always)]
    fn inputs_of<const ROWS: u32>(self, after: u64) -> ([usize; MOST_ON], usize) {
        let (mut inputs, mut count) = ([0; _], 0);
        let mut turn_on = |input: usize| (inputs[count], count) = (input, count + 1);
        let (board, large) = (self.turned(after), self.large);

        // Each three cells in a line.
        let (walled, readings) = (band(board, 1, large), usize::from(large) + 1);
        let mut first = 0;
        let mut read_triple = |cell: u32, step: u32| {
            let [a, b, c] = [0, 1, 2].map(|n| (walled >> (4 * (cell + n * step)) & 15) as usize);
            turn_on(first + (a * readings + b) * readings + c);
            first += readings.pow(3);
        };
        (0..2 * ROWS).for_each(|triple| read_triple(triple / 2 * 4 + triple % 2, 1));
        (0..4 * (ROWS - 2)).for_each(|cell| read_triple(cell, 4));

        // Each line of the larger tiles, and patterns of the whole board.
        let mut multiplier = 1u64;
        let mut read_hashed = |content: u64| {
            multiplier = multiplier.wrapping_mul(0x9e37_79b9_7f4a_7c15);
            turn_on(
                first + ((!content).wrapping_mul(multiplier) >> (64 - HASHED.ilog2())) as usize,
            );
        };
        let ranked = downgraded(board, large);
        let larger = band(ranked, large - 2, 15);
        (0..ROWS).for_each(|y| read_hashed(larger >> (16 * y) & cells(&[0, 1, 2, 3])));
        (0..4).for_each(|x| read_hashed(transpose(larger) >> (16 * x) & cells(&[0, 1, 2, 3])));
        read_hashed(band(ranked, 8, 15));
        read_hashed(band(ranked, 5, 8));
        // The gaps and the pairs decide which moves will be left.
        let pairs = |step: u32| cells_with(ranked ^ ranked >> (4 * step), 0);
        read_hashed(cells_from(ranked, 1) << 1 | cells_from(ranked, 8));
        read_hashed(pairs(1) & !cells(&[3, 7, 11, 15]) | (pairs(4) & LOWEST_BITS >> 16) << 1);

        let large_sum = tile_sum(band(board, large, 15)) as usize;
        let small_sum = tile_sum(board) as usize - large_sum;
        let first = first + HASHED;
        turn_on(first + (large_sum >> large).min(SUMS[0] - 1));
        turn_on(first + SUMS[0] + (small_sum >> (large - 8).max(1)).min(SUMS[1] - 1));
        (inputs, count)
    }
}

/// The board without its tiles below `lowest`, and with those above `highest` lowered to it.
#[inline(always)]
fn band(board: u64, lowest: u8, highest: u8) -> u64 {
    let above = cells_from(board, highest);
    board & ((cells_from(board, lowest) ^ above) * 15) | (above * u64::from(highest))
}

/// Tile downgrading: closes the gaps between the tiles from `large` up. From 1024 up, 16384, 4096 and 2048
/// then read as 4096, 2048 and 1024. What makes a board hard is how many they are.
#[inline(always)]
pub fn downgraded(board: u64, large: u8) -> u64 {
    let places = || bits(cells_from(board, large));
    let kinds = places().fold(0u32, |kinds, bit| kinds | 1 << (board >> bit & 15));
    let fall = |bit: u32| {
        let gaps = !kinds & ((1 << (board >> bit & 15)) - (1 << large));
        u64::from(gaps.count_ones()) << bit
    };
    board - places().map(fall).sum::<u64>()
}
