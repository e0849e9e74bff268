//! The chance of winning a 4×4 endgame: of making a match for the smallest of six locked tiles.
//!
//! The exact solutions take gigabytes, so a small network learns each, and a short search refines it.
//! They count only play that leaves the six in place. A move that shifts one is worth what is left
//! when they have been put back.

use super::{
    logistic::{Logistic, STEPS_IN_ONE},
    perceptron::{Perceptron, WEIGHT_STEPS},
};
use crate::{
    engine::{
        boards::{
            Formation, Grid, Odds, Packed, Symmetry, bits,
            packed::{FULL_NIBBLE, cells, cells_with},
            symmetry::tile_sum,
        },
        parameters::*,
    },
    rules::{Board, Size},
};

/// An input is on for what each pair of neighbouring cells holds, and one for the sum of the tiles.
const PAIRS: usize = 24;
/// Sums that pass the goal by more than this share an input.
const MOST_EXCESS: usize = 128;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Endgame {
    pub formation: Formation,
    /// The exponent of the smallest locked tile.
    pub goal: u8,
}

impl Endgame {
    /// Those that have a network, in the order of their file.
    pub fn all_in(formation: Formation) -> impl Iterator<Item = Self> {
        let highest = match formation {
            Formation::Block => 10,
            Formation::Snake => 9,
        };
        (7..=highest).map(move |goal| Self { formation, goal })
    }

    /// The one that a late 4×4 board is in, with the board as its network reads it, and what turned it so.
    pub fn of(board: &Board) -> Option<(Self, u64, Symmetry)> {
        if board.dimensions() != Size::FOUR_BY_FOUR || board.highest() < START_OF_LATE_GAME {
            return None;
        }
        let mut tiles = board.cells().to_vec();
        tiles.sort_unstable_by(|a, b| b.cmp(a));
        let goal = tiles[..6].is_sorted_by(|a, b| a > b).then_some(tiles[5])?;
        let nibble = |&tile: &u8| u64::from(if tile > goal { FULL_NIBBLE } else { tile });
        let packed = (board.cells().iter()).rfold(0, |packed, tile| packed << 4 | nibble(tile));
        let turned_into = |endgame: Self, symmetry: Symmetry| {
            let (turned, locked) = (symmetry.apply(packed), endgame.formation.cells());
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

    pub fn inputs(self) -> usize {
        PAIRS * self.readings().pow(2) + ((1 << self.goal) + MOST_EXCESS) / 2
    }

    /// The networks of a formation. `None` unless the bytes are its file.
    pub fn read_networks(formation: Formation, bytes: &[u8]) -> Option<Vec<Perceptron>> {
        let (pairs, rest) = bytes.as_chunks();
        let mut weights =
            (pairs.iter()).map(|&pair| f32::from(i16::from_le_bytes(pair)) / WEIGHT_STEPS);
        let networks = Self::all_in(formation)
            .map(|endgame| Perceptron::new(endgame.inputs(), &mut weights))
            .collect::<Option<_>>()?;
        (weights.next().is_none() && rest.is_empty()).then_some(networks)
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
    pub fn replies(self, grid: &Packed, board: u64) -> (impl Iterator<Item = u64>, f32) {
        let is_in_place = self.is_in_place(board);
        let replies = (grid.moves(board).map(|(_, after)| after))
            .filter(move |&after| !is_in_place || self.is_in_place(after));
        (
            replies,
            if is_in_place {
                1.0
            } else {
                MOVE_OUT_OF_FORMATION
            },
        )
    }

    #[inline(always)]
    pub fn active_inputs(self, after: u64) -> [usize; PAIRS + 1] {
        let readings = self.readings();
        let cell = |cell: usize| ((after >> (4 * cell) & 15) as usize).min(readings - 1);
        let mut inputs = [0; _];
        for (pair, input) in inputs[..PAIRS].iter_mut().enumerate() {
            let (first, step) = if pair < 12 {
                (pair, 4)
            } else {
                ((pair - 12) * 4 / 3, 1)
            };
            *input = (pair * readings + cell(first)) * readings + cell(first + step);
        }
        let free_sum = tile_sum(after).saturating_sub(tile_sum(self.locked_tiles())) as usize;
        inputs[PAIRS] = (PAIRS * readings.pow(2) + free_sum / 2).min(self.inputs() - 1);
        inputs
    }
}

pub struct EndgameNetwork<'a> {
    endgame: Endgame,
    network: &'a Perceptron,
    logistic: Logistic,
    grid: Packed,
    odds: Odds,
}

impl<'a> EndgameNetwork<'a> {
    pub fn new(endgame: Endgame, network: &'a Perceptron, odds: Odds) -> Self {
        Self {
            endgame,
            network,
            logistic: Logistic::default(),
            grid: Packed::default(),
            odds,
        }
    }

    /// After each move, and 0 for a blocked one. The board has [`Endgame::locked_tiles`].
    pub fn chances(&self, board: u64) -> [f32; 4] {
        let (mut chances, mut best_in_place) = ([0.0; 4], 0.0);
        let shifts =
            |after| !self.endgame.is_in_place(after) && self.endgame.outcome(after) != Some(1.0);
        for (index, after) in self.grid.moves(board) {
            chances[index] = self.searched(after, 1.0);
            if !shifts(after) {
                best_in_place = chances[index].max(best_in_place);
            }
        }
        for (chance, after) in chances.iter_mut().zip(self.grid.slides(board)) {
            if shifts(after) && *chance < best_in_place * CLEAR_LEAD_OF_SHIFT {
                *chance = chance.min(best_in_place * MOVE_OUT_OF_FORMATION);
            }
        }
        chances
    }

    /// Without looking ahead.
    pub fn estimate(&self, after: u64) -> f32 {
        self.endgame.outcome(after).unwrap_or_else(|| {
            let (.., output) = self.network.run(&self.endgame.active_inputs(after));
            (self.logistic).of((output.clamp(-30.0, 30.0) * STEPS_IN_ONE).round() as i32)
        })
    }

    /// Follows a line while it is likely enough, and so looks furthest on the tightest boards.
    fn searched(&self, after: u64, likelihood: f32) -> f32 {
        if let Some(outcome) = self.endgame.outcome(after) {
            return outcome;
        }
        let empty = self.grid.empty_cells(after);
        let with_tile = |bit: u32, exponent: u8, odds: f32| {
            let share = odds / empty.count_ones() as f32;
            let board = self.grid.with_tile(after, bit, exponent);
            share * self.best_reply(board, likelihood * share * ENDGAME_FADE)
        };
        let on_cell = |bit| with_tile(bit, 1, self.odds.two) + with_tile(bit, 2, self.odds.four);
        bits(empty).map(on_cell).sum::<f32>().min(1.0)
    }

    /// A move is searched only if it looks better than the best one turned out.
    fn best_reply(&self, board: u64, likelihood: f32) -> f32 {
        let (replies, share) = self.endgame.replies(&self.grid, board);
        let mut replies = Vec::from_iter(replies.map(|after| (self.estimate(after), after)));
        replies.sort_by(|a, b| b.0.total_cmp(&a.0));
        let better = |best: f32, (estimate, after)| match estimate > best
            && likelihood >= LEAST_ENDGAME_LIKELIHOOD
        {
            true => best.max(self.searched(after, likelihood)),
            false => best.max(estimate),
        };
        share * replies.into_iter().fold(0.0, better)
    }
}
