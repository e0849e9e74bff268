//! The hashed n-tuple network for an upright 4×4 board with large tiles.
//!
//! Most tuples read a coarser copy of the board, so that what one stage of a game teaches holds for all.

use super::{
    evaluator::Evaluator,
    hashed,
    logistic::{Logistic, fine_steps},
};
use crate::engine::boards::{
    Formation::Block,
    Packed, bits,
    packed::{LOWEST_BITS, cells, cells_from, cells_with},
    symmetry::tile_sum,
};

/// The exponent of the smallest tile that counts as large: 1024.
pub const LARGE: u8 = 10;
/// The number of weights.
pub const LENGTH: usize = 1 << 22;
/// The number that a board reads, apart from that of its stage.
pub const FEATURES: usize = 36;

const ROW: u64 = cells(&[0, 1, 2, 3]);
const COLUMN: u64 = cells(&[0, 4, 8, 12]);
const WIDE: u64 = cells(&[0, 1, 2, 4, 5, 6]);
const TALL: u64 = cells(&[0, 1, 4, 5, 8, 9]);
const TWO_ROWS: u64 = ROW | moved(ROW, 4);
const TWO_COLUMNS: u64 = COLUMN | moved(COLUMN, 1);

/// A shape with its first cell here.
const fn moved(shape: u64, cell: u32) -> u64 {
    shape << (4 * cell)
}

/// The index of each feature's weight, for a board that has been downgraded.
#[inline(always)]
pub fn indices(board: u64) -> [usize; FEATURES] {
    let (mut indices, mut feature) = ([0; FEATURES], 0);
    let mut read = |content: u64| {
        indices[feature] = hashed::index(feature, content, LENGTH);
        feature += 1;
    };
    let mut read_at = |board: u64, shape: u64, first_cells: &[u32]| {
        for &cell in first_cells {
            read(board | !moved(shape, cell));
        }
    };
    read_at(board, ROW, &[0, 4, 8, 12]);
    read_at(board, COLUMN, &[0, 1, 2, 3]);
    read_at(board, WIDE, &[0, 1, 4, 5]);
    read_at(board, TALL, &[0, 2]);

    // To the small tiles, anything from 128 up is a wall.
    let walled = band(board, 1, 7);
    read_at(walled, TWO_ROWS, &[0, 4, 8]);
    read_at(walled, TWO_COLUMNS, &[0, 1, 2]);
    read_at(walled, WIDE, &[5, 8, 9]);
    read_at(walled, TALL, &[2, 4, 6]);
    let falls = |step: u32| ((walled | (8 * LOWEST_BITS)) - (walled >> (4 * step))) >> 3;
    let order = marks([falls(1) & !moved(COLUMN, 3), falls(4) & !moved(ROW, 12)]);
    read_at(order, !ROW, &[0]);
    read_at(order, TWO_ROWS | moved(TWO_COLUMNS, 2), &[0]);

    // The whole board, a few sizes of tile at a time.
    read(board & (cells_from(board, 8) * 15));
    read(board & (cells_from(board, 6) * 15));
    read(band(board, 5, 8));
    read(band(board, 4, 7));
    read(band(board, 3, 7));
    read(band(board, 1, 3));
    // Its gaps and its pairs, which decide what moves will be left.
    read(marks([cells_from(board, 1), cells_from(board, 6)]));
    let huge = cells_from(board, 8);
    let pairs = |step: u32| cells_with(walled ^ walled >> (4 * step), 0) & !huge;
    read(marks([
        pairs(1) & !moved(COLUMN, 3),
        pairs(4) & !moved(ROW, 12),
        huge,
    ]));
    indices
}

/// The board without its tiles below `lowest`, and with those above `highest` lowered to it.
#[inline(always)]
fn band(board: u64, lowest: u8, highest: u8) -> u64 {
    let above = cells_from(board, highest);
    board & ((cells_from(board, lowest) ^ above) * 15) | (above * u64::from(highest))
}

/// Gives each cell one bit from each of these sets of cells.
#[inline(always)]
fn marks<const COUNT: usize>(sets: [u64; COUNT]) -> u64 {
    (sets.into_iter()).fold(0, |marks, set| marks << 1 | set & LOWEST_BITS)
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
    hashed::index(FEATURES, u64::from(stage) + 1, LENGTH)
}

/// The largest tile is in the corner, the row beside it is no snake, and at most one tile from 256 up is
/// outside the block, as on its way to a merge. Training meets little else, so on other boards this
/// network plays worse than the general one.
pub fn is_in_formation(board: u64) -> bool {
    let tile = |cell: u32| board >> (4 * cell) & 15;
    let from_256_up = cells_from(board, 8);
    let is_snake = from_256_up & cells(&[3]) != 0 && tile(3) >= tile(4);
    is_cornered(board) && !is_snake && (from_256_up & !Block.cells()).count_ones() <= 1
}

#[inline(always)]
pub fn is_cornered(board: u64) -> bool {
    (1..16).all(|cell| board >> (4 * cell) & 15 <= board & 15)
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
        let large = cells_from(board, LARGE);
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
        match board & (cells_from(board, LARGE) * 15) == self.large_tiles {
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
    stage_steps: i32,
}

impl<'a> Late<'a> {
    pub fn new(weights: &'a [u8; LENGTH], board: u64) -> Self {
        Self {
            weights,
            logistic: Logistic::default(),
            downgrade: Downgrade::of(board),
            stage_steps: fine_steps(weights[stage_index(tile_sum(board))].cast_signed()),
        }
    }
}

impl Evaluator<Packed> for Late<'_> {
    const IS_LEARNT: bool = true;

    fn value(&self, _: &Packed, after: u64) -> f32 {
        let steps = |&index: &usize| fine_steps(self.weights[index].cast_signed());
        let sum: i32 = indices(self.downgrade.apply(after)).iter().map(steps).sum();
        self.logistic.of_fine(sum + self.stage_steps)
    }
}
