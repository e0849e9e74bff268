//! What a search needs from a board.

use crate::rules::{Board, Size, spawn::NewTile};

/// The rules, for one way of holding a board. An *afterstate* is a board after its slide, before its
/// new tile. Moves are indices into `Direction::ALL`.
pub trait Grid {
    type State: Copy + PartialEq;
    /// Packed boards are several times quicker, and have learnt weights.
    const IS_PACKED: bool;

    fn size(&self) -> Size;
    /// The exponent of the tile in a column and a row, or 0.
    fn exponent(&self, board: Self::State, x: usize, y: usize) -> u8;
    /// The afterstate of each move. A blocked move gives the board unchanged.
    fn slides(&self, board: Self::State) -> [Self::State; 4];
    /// A bit for each empty cell.
    fn empty_cells(&self, board: Self::State) -> u64;
    /// Puts a tile on the cell that has this bit in [`Self::empty_cells`].
    fn with_tile(&self, board: Self::State, bit: u32, exponent: u8) -> Self::State;
    /// A hash for the transposition table.
    fn key(&self, board: Self::State) -> u64;

    fn unpack(&self, state: Self::State) -> Board {
        let mut board = Board::empty(self.size());
        for cell in 0..self.size().cells() {
            let (y, x) = self.size().row_and_column(cell);
            board.set(cell, self.exponent(state, x, y));
        }
        board
    }

    /// Each legal move, with its afterstate.
    #[inline(always)]
    fn moves(&self, board: Self::State) -> impl Iterator<Item = (usize, Self::State)> {
        (self.slides(board).into_iter().enumerate()).filter(move |&(_, after)| after != board)
    }
}

/// The chance of each kind of new tile.
#[derive(Clone, Copy, Debug)]
pub struct Odds {
    pub two: f32,
    pub four: f32,
}

impl Odds {
    pub fn new(percent_fours: u8) -> Self {
        let four = f32::from(percent_fours) / 100.0;
        Self {
            two: 1.0 - four,
            four,
        }
    }

    /// Each tile that can appear on a board after its slide, with its chance.
    pub fn of_tiles(self, slid: &Board) -> impl Iterator<Item = (NewTile, f32)> + use<> {
        let empty = slid.empty_cells();
        bits(empty).flat_map(move |cell| {
            [(1, self.two), (2, self.four)].map(|(exponent, chance)| {
                let cell = cell as usize;
                (
                    NewTile { cell, exponent },
                    chance / empty.count_ones() as f32,
                )
            })
        })
    }
}

/// The positions of the set bits, lowest first.
#[inline(always)]
pub fn bits(mut set: u64) -> impl Iterator<Item = u32> {
    std::iter::from_fn(move || {
        let lowest = (set != 0).then(|| set.trailing_zeros());
        set &= set.wrapping_sub(1);
        lowest
    })
}
