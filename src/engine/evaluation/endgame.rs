//! The chance of winning a 4×4 endgame: of making a match for the smallest of six locked tiles.
//!
//! The exact solutions take gigabytes, so a small network learns each. They count only play that leaves
//! the six in place. A move that shifts one is worth what is left when they have been put back.

use super::perceptron::{Input, PAIRS, Perceptron, pair_inputs};
use crate::engine::{
    boards::{
        Formation, Grid, Packed, Symmetry, bits,
        packed::{FULL_NIBBLE, cells, cells_from, cells_with},
        symmetry::tile_sum,
    },
    parameters::*,
};

/// Sums that pass the goal by more than this share an input.
const MOST_EXCESS: usize = 128;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Endgame {
    pub formation: Formation,
    /// The exponent of the smallest locked tile.
    pub goal: u8,
}

impl Endgame {
    /// The endgames of a formation that have a network, in the order of their file.
    pub fn all_in(formation: Formation) -> impl Iterator<Item = Self> {
        let highest = match formation {
            Formation::Block => 10,
            Formation::Snake => 9,
        };
        (7..=highest).map(move |goal| Self { formation, goal })
    }

    /// The endgame that a 4×4 board is in, the board as its network reads it, and the symmetry that turned it so.
    pub fn of(board: u64) -> Option<(Self, u64, Symmetry)> {
        let kinds =
            bits(cells_from(board, 7)).fold(0u32, |kinds, bit| kinds | 1 << (board >> bit & 15));
        let goal =
            (7..=10).find(|goal| kinds >> goal & 1 == 1 && (kinds >> goal).count_ones() == 6)?;
        let board = board | (cells_from(board, goal + 1) * 15);
        let turned_into = |endgame: Self, symmetry: Symmetry| {
            let (turned, locked) = (symmetry.apply(board), endgame.formation.cells());
            let fits = cells_with(turned, FULL_NIBBLE) * 15 == cells(&endgame.formation.larger())
                && cells_with(turned, goal) & locked != 0;
            fits.then(|| (endgame, turned & !locked | endgame.locked_tiles(), symmetry))
        };
        (Formation::ALL.into_iter().flat_map(Self::all_in))
            .filter(|endgame| endgame.goal == goal)
            .find_map(|endgame| Symmetry::all().find_map(|symmetry| turned_into(endgame, symmetry)))
    }

    /// A cell reads as empty, as a tile up to the goal, or as a larger one.
    fn readings(self) -> usize {
        usize::from(self.goal) + 2
    }

    /// There is an input for each content of each pair of cells, and for each sum of the free tiles.
    pub fn inputs(self) -> usize {
        PAIRS * self.readings().pow(2) + ((1 << self.goal) + MOST_EXCESS) / 2
    }

    /// The networks of a formation. `None` unless the bytes are its file.
    pub fn read_networks(formation: Formation, bytes: &[u8]) -> Option<Vec<Perceptron>> {
        Perceptron::read_all(Self::all_in(formation).map(Self::inputs), bytes)
    }

    pub fn locked_tiles(self) -> u64 {
        self.formation.with_smallest(self.goal)
    }

    #[inline(always)]
    pub fn is_in_place(self, board: u64) -> bool {
        board & self.formation.cells() == self.locked_tiles()
    }

    /// The value of an afterstate in which the match has been made.
    #[inline(always)]
    pub fn outcome(self, after: u64) -> Option<f32> {
        let merged = Self {
            goal: self.goal + 1,
            ..self
        };
        match cells_with(after, self.goal) {
            0 if merged.is_in_place(after) => Some(1.0),
            0 => Some(WIN_OUT_OF_FORMATION),
            _ => (self.is_in_place(after) && self.formation.is_matched(after, self.goal))
                .then_some(1.0),
        }
    }

    /// The afterstates that count, and the share of their value that does.
    #[inline(always)]
    pub fn replies(self, board: u64) -> (impl Iterator<Item = u64>, f32) {
        let is_in_place = self.is_in_place(board);
        let replies = (Packed::default().slides(board).into_iter())
            .filter(move |&after| after != board && (!is_in_place || self.is_in_place(after)));
        (
            replies,
            if is_in_place {
                1.0
            } else {
                MOVE_OUT_OF_FORMATION
            },
        )
    }

    /// The chance of winning from an afterstate, without looking ahead.
    pub fn estimate(self, network: &Perceptron, after: u64) -> f32 {
        (self.outcome(after)).unwrap_or_else(|| network.chance(&self.active_inputs(after)))
    }

    #[inline(always)]
    pub fn active_inputs(self, after: u64) -> [Input; PAIRS + 1] {
        let (readings, mut inputs) = (self.readings(), [(0, 1.0); _]);
        inputs[..PAIRS].copy_from_slice(&pair_inputs(after, readings));
        let free_sum = tile_sum(after).saturating_sub(tile_sum(self.locked_tiles())) as usize;
        inputs[PAIRS].0 = (PAIRS * readings.pow(2) + free_sum / 2).min(self.inputs() - 1);
        inputs
    }
}
