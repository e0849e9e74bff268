//! The hashed n-tuple network for an upright 4×4 board with large tiles.

use super::{evaluator::Evaluator, hashed, logistic::Logistic};
use crate::engine::boards::{Formation::Block, Packed, bits, packed::cells, symmetry::tile_sum};

/// The exponent of the smallest tile that counts as large: 1024.
const LARGE: u64 = 10;
/// The number of weights.
pub const LENGTH: usize = 1_400_000;

const TUPLES: [u64; 16] = [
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

/// The index of each tuple's weight, for a board that has been downgraded.
#[inline(always)]
pub fn indices(board: u64) -> [usize; TUPLES.len()] {
    hashed::indices(board, &TUPLES, LENGTH)
}

/// The sum of the tiles, less the few small ones that are always waiting to be merged.
pub fn settled_sum(tile_sum: u32) -> u32 {
    tile_sum.saturating_sub(32)
}

/// A stage of the game has a weight too, for what downgrading hides: how many tiles from 2048 up
/// the sum stands for, and how far it is to the next.
#[inline(always)]
pub fn stage_index(tile_sum: u32) -> usize {
    let sum = settled_sum(tile_sum);
    let stage = (sum / 2048).count_ones() * 32 + sum % 2048 / 64;
    hashed::index(TUPLES.len(), stage.into(), LENGTH)
}

/// The lowest bit of each cell that holds a large tile.
#[inline(always)]
fn large_cells(board: u64) -> u64 {
    board >> 3 & (board >> 2 | board >> 1) & 0x1111_1111_1111_1111
}

#[inline(always)]
fn is_cornered(board: u64) -> bool {
    (1..16).all(|cell| board >> (4 * cell) & 15 <= board & 15)
}

/// The large tiles outside their five cells, and one more if the largest is not in the corner.
#[cfg(feature = "internals")]
#[inline(always)]
pub fn misplaced_tiles(board: u64) -> u32 {
    (large_cells(board) & !const { cells(&Block.larger()) }).count_ones()
        + u32::from(!is_cornered(board))
}

/// The largest tile is in the corner, the row beside it is no snake, and at most one tile from 256 up is
/// outside the block, as on its way to a merge. Training meets little else, so on other boards this
/// network plays far worse than the general one.
pub fn is_in_formation(board: u64) -> bool {
    let (tile, from_256_up) = (
        |cell: u32| board >> (4 * cell) & 15,
        board & 0x8888_8888_8888_8888,
    );
    let is_snake = from_256_up & cells(&[3]) != 0 && tile(3) >= tile(4);
    is_cornered(board) && !is_snake && (from_256_up & !Block.cells()).count_ones() <= 1
}

/// Tile downgrading: closes the gaps between the large tiles, so that 16384, 4096 and 2048 read as
/// 4096, 2048 and 1024. What makes a board hard is how many there are, so all such boards share their weights.
#[derive(Clone, Copy)]
pub struct Downgrade {
    large_tiles: u64,
    fall: u64,
}

impl Downgrade {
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

    /// Quick while the large tiles are where they were at the root of the search.
    #[inline(always)]
    pub fn apply(self, board: u64) -> u64 {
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
    downgrade: Downgrade,
    stage_weight: i32,
}

impl<'a> Late<'a> {
    pub fn new(weights: &'a [u8; LENGTH], board: u64) -> Self {
        Self {
            weights,
            logistic: Logistic::default(),
            downgrade: Downgrade::of(board),
            stage_weight: weights[stage_index(tile_sum(board))].cast_signed().into(),
        }
    }
}

impl Evaluator<Packed> for Late<'_> {
    const IS_LEARNT: bool = true;

    #[inline(always)]
    fn value(&self, _: &Packed, after: u64) -> f32 {
        let weight = |&index: &usize| i32::from(self.weights[index].cast_signed());
        let sum: i32 = indices(self.downgrade.apply(after))
            .iter()
            .map(weight)
            .sum();
        self.logistic.of(sum + self.stage_weight)
    }
}
