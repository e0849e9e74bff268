//! What the neural network of each size learns to want: to last, with its large tiles in order.

use twenty48::internals::{
    Size,
    boards::{
        packed::{FULL_NIBBLE, cells_with},
        symmetry::{is_cornered, tile_sum},
    },
    evaluation::features::Features,
};

/// Disorder does its harm beyond the horizon, so a move in disorder is worth less by these shares. They are
/// small, or play would take real risks to avoid a moment's disorder.
const COST_OUT_OF_CORNER: f32 = 0.1;
const COST_OF_UNMERGED_TILE: f32 = 0.1;
const COST_OUT_OF_PLACE: f32 = 0.02;
/// The horizon is this many moves in the easy stages of a game, where far dangers would drown the small ones
/// at hand. It grows by this factor for each tile more, or lasting a while would be worth nearly as much as getting through.
const SHORTEST_HORIZON: f32 = 100.0;
const HORIZON_GROWTH: f32 = 2.5;

#[derive(Clone, Copy)]
pub struct Objective {
    pub features: Features,
    /// The exponent of the smallest tile that takes up a cell for long. A stage of the game adds that tile to the sum.
    pub lasting: u8,
    /// The exponent of the tile at which the training ends.
    last: u8,
    /// A stage is easy if its sum stands for no more than this many tiles above the smallest lasting one.
    pub easy_tiles: i32,
    /// The cells where the largest tiles belong, in falling order.
    pub path: &'static [u32],
}

impl Objective {
    pub fn on(size: Size) -> Option<Self> {
        let (lasting, last, easy_tiles, path) = match size.is_square() {
            true => (7, 16, 4, &[0, 1, 4, 5, 2, 6][..]),
            false => (5, 13, 3, &[0, 1, 4, 5, 8][..]),
        };
        Some(Self {
            features: Features::on(size)?,
            lasting,
            last,
            easy_tiles,
            path,
        })
    }

    pub fn stages(&self) -> u32 {
        1 << (self.last - self.lasting)
    }

    /// Each bit of a board's stage stands for one lasting tile.
    pub fn stage(&self, board: u64) -> u32 {
        // A few small tiles are always waiting to be merged.
        tile_sum(board).saturating_sub(24) >> self.lasting
    }

    /// The tiles of a stage, from the largest down along a path.
    pub fn tidy_board(&self, stage: u32, path: &[u32]) -> u64 {
        let tiles = (self.lasting..self.last)
            .rev()
            .filter(|tile| stage >> (tile - self.lasting) & 1 == 1);
        (tiles.zip(path))
            .map(|(tile, cell)| u64::from(tile) << (4 * cell))
            .sum()
    }

    /// The value of an afterstate, given the mean value one move later.
    pub fn value(&self, after: u64, later: f32) -> f32 {
        later + (1.0 - self.disorder(after) - later) / self.horizon(after)
    }

    fn horizon(&self, after: u64) -> f32 {
        let tiles = (self.stage(after) >> 1).count_ones() as i32;
        SHORTEST_HORIZON * HORIZON_GROWTH.powi((tiles - self.easy_tiles).max(0))
    }

    fn disorder(&self, after: u64) -> f32 {
        let board = self.features.turned(after);
        let tiles = (self.lasting + 2..=FULL_NIBBLE).rev();
        let kinds = tiles
            .map(|tile| cells_with(board, tile))
            .filter(|&cells| cells != 0);
        let costs = kinds.zip(self.path).map(|(cells, place)| {
            COST_OUT_OF_PLACE * f32::from(cells >> (4 * place) & 1 == 0)
                + COST_OF_UNMERGED_TILE * (cells.count_ones() - 1) as f32
        });
        COST_OUT_OF_CORNER * f32::from(!is_cornered(board)) + costs.sum::<f32>()
    }
}
