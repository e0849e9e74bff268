//! Turns and reflections of a board that is packed into 64 bits.

use std::cmp::Ordering;

use crate::rules::Size;

/// A mask of the cells below the diagonal from the top left.
pub const BELOW_DIAGONAL: u64 = 0x0fff_00ff_000f_0000;

/// Exchanges the bits under `mask` with those `distance` above them.
#[inline(always)]
fn swap(bits: u64, mask: u64, distance: u32) -> u64 {
    let differing = (bits ^ bits >> distance) & mask;
    bits ^ differing ^ differing << distance
}

/// Swaps the corners of each 2×2 block, and then the blocks themselves.
#[inline(always)]
pub fn transpose(board: u64) -> u64 {
    swap(
        swap(board, 0x0000_f0f0_0000_f0f0, 12),
        0x0000_0000_ff00_ff00,
        24,
    )
}

/// Swaps left and right, on a board with this many columns.
#[inline(always)]
pub fn mirror(board: u64, columns: usize) -> u64 {
    swap(
        swap(board, 0x0f0f_0f0f_0f0f_0f0f, 4),
        0x00ff_00ff_00ff_00ff,
        8,
    ) >> (4 * (4 - columns))
}

/// Swaps top and bottom.
#[inline(always)]
pub fn flip(board: u64, rows: usize) -> u64 {
    swap(board, 0x0000_ffff_0000_ffff, 16).rotate_left(32) >> (16 * (4 - rows))
}

/// The same for all turns and reflections of a board. It is in landscape.
#[inline]
pub fn canonical(board: u64, size: Size) -> u64 {
    let landscape = size.landscape();
    let greatest = |board: u64| {
        let (mirrored, rows) = (mirror(board, landscape.columns()), landscape.rows());
        (board.max(flip(board, rows))).max(mirrored.max(flip(mirrored, rows)))
    };
    match size.rows().cmp(&size.columns()) {
        Ordering::Less => greatest(board),
        Ordering::Equal => greatest(board).max(greatest(transpose(board))),
        Ordering::Greater => greatest(transpose(board)),
    }
}

/// One of the eight turns and reflections of a 4×4 board. The steps are taken in the order of the fields.
#[derive(Clone, Copy, Debug)]
pub struct Symmetry {
    pub mirrors: bool,
    pub flips: bool,
    pub transposes: bool,
}

impl Symmetry {
    pub fn all() -> impl Iterator<Item = Self> {
        (0..8).map(|bits| Self {
            mirrors: bits & 1 != 0,
            flips: bits & 2 != 0,
            transposes: bits & 4 != 0,
        })
    }

    /// The one that puts most of the tiles' sum at the top left, and more along the top than down
    /// the side.
    #[inline]
    pub fn upright(board: u64) -> Self {
        let outweighs = |board: u64, cells: u64, others: u64| {
            tile_sum(board & cells) > tile_sum(board & others)
        };
        let (right, bottom) = (0xff00_ff00_ff00_ff00, 0xffff_ffff_0000_0000);
        let unturned = Self {
            mirrors: outweighs(board, right, !right),
            flips: outweighs(board, bottom, !bottom),
            transposes: false,
        };
        Self {
            transposes: outweighs(
                unturned.apply(board),
                BELOW_DIAGONAL,
                transpose(BELOW_DIAGONAL),
            ),
            ..unturned
        }
    }

    #[inline]
    pub fn apply(self, mut board: u64) -> u64 {
        if self.mirrors {
            board = mirror(board, 4);
        }
        if self.flips {
            board = flip(board, 4);
        }
        if self.transposes {
            board = transpose(board);
        }
        board
    }
}

/// Whether the top left cell has the largest tile.
#[inline(always)]
pub fn is_cornered(board: u64) -> bool {
    (1..16).all(|cell| board >> (4 * cell) & 15 <= board & 15)
}

/// A 3×4 or 4×4 board in landscape, with most of the tiles' sum at the top left.
#[inline]
pub fn upright(board: u64, size: Size) -> u64 {
    let board = if size.rows() > size.columns() {
        transpose(board)
    } else {
        board
    };
    match size.is_square() {
        true => Symmetry::upright(board).apply(board),
        false => {
            let heavier = |board: u64, other: u64, cells: u64| match tile_sum(other & cells)
                > tile_sum(board & cells)
            {
                true => other,
                false => board,
            };
            let board = heavier(board, mirror(board, 4), 0x00ff_00ff_00ff);
            heavier(board, flip(board, 3), 0xffff)
        }
    }
}

#[inline(always)]
pub fn tile_sum(board: u64) -> u32 {
    static OF_TWO_CELLS: [u32; 256] = {
        let (mut sums, mut byte) = ([0; _], 0);
        while byte < 256 {
            sums[byte] = (1 << (byte & 15) & !1) + (1 << (byte >> 4) & !1);
            byte += 1;
        }
        sums
    };
    (board.to_le_bytes().into_iter())
        .map(|byte| OF_TWO_CELLS[usize::from(byte)])
        .sum()
}
