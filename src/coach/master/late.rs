//! The evaluation of an upright 4×4 board with large tiles: a weight for the content of each of
//! some groups of cells, summed and squashed. Play meets few of the possible contents, so all are
//! hashed into one table.

use super::endgame::{BLOCK, LARGER};
use crate::coach::{
    logistic::Logistic,
    model::bits,
    packed::{Judge, cells},
    symmetry::tile_sum,
    temper::Temper,
};

/// The exponent of the least large tile: 1024.
const LARGE: u64 = 10;
/// Where large tiles belong, to be ready for an endgame.
const HOME: u64 = cells(&LARGER);
/// The number of weights.
pub const LENGTH: usize = 1_400_000;

const GROUPS: [u64; 16] = [
    cells(&[0, 1, 2, 3]),
    cells(&[4, 5, 6, 7]),
    cells(&[8, 9, 10, 11]),
    cells(&[12, 13, 14, 15]),
    cells(&[0, 4, 8, 12]),
    cells(&[1, 2, 5, 9, 13]),
    cells(&[2, 6, 10, 14]),
    cells(&[3, 7, 11, 15]),
    cells(&[1, 2, 3, 5, 6, 7]),
    cells(&[2, 6, 7, 10, 11]),
    cells(&[7, 10, 11, 14, 15]),
    cells(&[9, 10, 11, 13, 14]),
    cells(&[5, 8, 9, 12, 13]),
    cells(&[5, 6, 7, 9, 10]),
    cells(&[4, 5, 6, 8, 9]),
    cells(&[0, 1, 2, 4, 5, 6]),
];

/// Odd, and with no pattern in their bits. There is one for each group, and the last is for stages.
const MIXERS: [u64; GROUPS.len() + 1] = {
    let (mut mixers, mut index) = ([0; _], 0);
    while index < mixers.len() {
        mixers[index] = 0x9e37_79b9_7f4a_7c15_u64.wrapping_pow(index as u32 + 1);
        index += 1;
    }
    mixers
};

#[inline(always)]
fn place(content: u64, mixer: u64) -> usize {
    (((content.wrapping_mul(mixer) >> 32) * LENGTH as u64) >> 32) as usize
}

/// Where the weights are of a board whose ladder is closed.
#[inline(always)]
pub fn places(board: u64) -> [usize; GROUPS.len()] {
    let mut places = [0; _];
    for (index, group) in GROUPS.into_iter().enumerate() {
        places[index] = place(board | !group, MIXERS[index]);
    }
    places
}

/// Less the small tiles by which the sum runs ahead of the merges.
pub fn settled_sum(tile_sum: u32) -> u32 {
    tile_sum.saturating_sub(32)
}

/// A stage of the game has a weight too, for what a closed ladder hides: how many tiles from 2048 up
/// the sum stands for, and how far it is to the next.
#[inline(always)]
pub fn place_of_stage(tile_sum: u32) -> usize {
    let sum = settled_sum(tile_sum);
    let stage = (sum / 2048).count_ones() * 32 + sum % 2048 / 64;
    place(stage.into(), MIXERS[GROUPS.len()])
}

/// The lowest bit of each cell that holds a large tile.
#[inline(always)]
fn large_cells(board: u64) -> u64 {
    board >> 3 & (board >> 2 | board >> 1) & 0x1111_1111_1111_1111
}

/// The large tiles that are not at home, and one more if the largest is not in its corner.
#[inline(always)]
pub fn strays(board: u64) -> u32 {
    let is_cornered = (1..16).all(|cell| board >> (4 * cell) & 15 <= board & 15);
    (large_cells(board) & !HOME).count_ones() + u32::from(!is_cornered)
}

/// The weights know only the shape that they play: no strays, and every tile from 256 up in the
/// endgame's block. On any other board they play far worse than the built-in ones.
pub fn is_familiar(board: u64) -> bool {
    let from_256_up = board & 0x8888_8888_8888_8888;
    strays(board) == 0 && from_256_up & !BLOCK == 0
}

/// Closes the gaps between the large tiles, so that 16384, 4096 and 2048 read as 4096, 2048 and
/// 1024. What makes a board hard is how many there are, and so all such boards share their weights.
#[derive(Clone, Copy)]
pub struct Ladder {
    large_tiles: u64,
    fall: u64,
}

impl Ladder {
    #[inline]
    pub fn of(board: u64) -> Self {
        let large = large_cells(board);
        let kinds = bits(large).fold(0u32, |kinds, bit| kinds | 1 << (board >> bit & 15));
        let fall = |bit: u32| {
            let gaps = !kinds & ((1 << (board >> bit & 15)) - (1 << LARGE));
            u64::from(gaps.count_ones()) << bit
        };
        Self {
            large_tiles: board & (large * 15),
            fall: bits(large).map(fall).sum(),
        }
    }

    /// It is quick for a board with the same large tiles as the ladder's own.
    #[inline(always)]
    pub fn close(self, board: u64) -> u64 {
        match board & (large_cells(board) * 15) == self.large_tiles {
            true => board - self.fall,
            false => board - Self::of(board).fall,
        }
    }
}

/// Values a board by the share of the next few hundred moves that it will last.
pub struct Late<'a> {
    weights: &'a [u8; LENGTH],
    logistic: Logistic,
    ladder: Ladder,
    stage_weight: i32,
}

impl<'a> Late<'a> {
    pub fn new(weights: &'a [u8; LENGTH], board: u64) -> Self {
        Self {
            weights,
            logistic: Logistic::default(),
            ladder: Ladder::of(board),
            stage_weight: weights[place_of_stage(tile_sum(board))]
                .cast_signed()
                .into(),
        }
    }
}

impl Judge for Late<'_> {
    #[inline(always)]
    fn value(&self, slid: u64) -> f32 {
        let weight = |&place: &usize| i32::from(self.weights[place].cast_signed());
        let sum: i32 = places(self.ladder.close(slid)).iter().map(weight).sum();
        self.logistic.of(sum + self.stage_weight)
    }

    #[inline(always)]
    fn temper(&self) -> Temper {
        Temper {
            gloom: 12.0,
            tolerance: Some(4.0),
        }
    }
}
