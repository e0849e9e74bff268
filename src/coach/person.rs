//! Simulated players, by whom a move's cost to a person is reckoned.

use std::sync::LazyLock;

use rand::{Rng, rngs::Xoshiro256PlusPlus};
use serde::{Deserialize, Serialize};

use super::{
    model::{Model, Odds},
    search::Search,
    table::Table,
};
use crate::rules::board::{Board, MOST_CELLS, SIZES};

/// Each cell of the snake counts for this share of the one before.
const FALL_ALONG_SNAKE: f32 = 0.62;
/// A tile counts for this many of the tile below it. It is above 2, so that merging pays.
const TILE_GROWTH: f32 = 2.4;
/// What an empty cell is worth, against a 2 in the corner.
const ROOM: f32 = 0.5;

/// How well someone plays. Each has a simulated player.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Strength {
    /// Keeps a snake of tiles in a corner, and seldom looks a move ahead.
    Casual,
    /// The same, but looks a move ahead nineteen times in twenty.
    #[default]
    Club,
    /// Always looks one move ahead, with the engine's evaluation.
    Expert,
}

impl Strength {
    /// Of someone who has come as far as this board.
    pub fn shown_by(board: &Board) -> Self {
        let (club, expert) = match board.size() {
            3 => (8, 10),
            4 => (10, 13),
            _ => (12, 14),
        };
        match board.highest() {
            highest if highest >= expert => Self::Expert,
            highest if highest >= club => Self::Club,
            _ => Self::Casual,
        }
    }

    /// The board after this player's move, before its tile. `None` if no move is open.
    pub fn slide<M: Model>(
        self,
        model: &M,
        odds: Odds,
        table: &mut Table,
        board: M::State,
        random: &mut Xoshiro256PlusPlus,
    ) -> Option<M::State> {
        let percent_attentive = match self {
            Self::Casual => 15,
            Self::Club => 95,
            Self::Expert => 100,
        };
        // Looking ahead on a large board would take a hundred times as long.
        let depth = i16::from(M::IS_FAST && random.next_u64() % 100 < percent_attentive);
        match self {
            Self::Expert => Search::new(model, odds, table).best_slide(board, depth),
            _ => Search::new(&Snake::fitting(model, board), odds, table).best_slide(board, depth),
        }
    }
}

/// Values a board by how well its tiles fall along a path that winds from one corner.
struct Snake<'a, M> {
    model: &'a M,
    /// For each cell, in row order.
    weights: &'static [f32; MOST_CELLS],
}

const fn powers<const COUNT: usize>(factor: f32) -> [f32; COUNT] {
    let (mut powers, mut index) = ([1.0; COUNT], 1);
    while index < COUNT {
        powers[index] = powers[index - 1] * factor;
        index += 1;
    }
    powers
}

static PLACE_WORTH: [f32; MOST_CELLS] = powers(FALL_ALONG_SNAKE);
static TILE_WORTH: [f32; 64] = powers(TILE_GROWTH);

/// The worth of each cell, on the path that one of the board's eight symmetries gives.
fn path(size: usize, symmetry: usize) -> [f32; MOST_CELLS] {
    let flip = |along: usize, is_flipped: bool| if is_flipped { size - 1 - along } else { along };
    std::array::from_fn(|cell| {
        let (x, y) = (cell % size, cell / size % size);
        let (line, offset) = if symmetry & 4 == 0 { (y, x) } else { (x, y) };
        let line = flip(line, symmetry & 2 != 0);
        PLACE_WORTH[line * size + flip(offset, (symmetry + line) % 2 == 1)]
    })
}

impl<'a, M: Model> Snake<'a, M> {
    /// On the path that the tiles follow best.
    fn fitting(model: &'a M, board: M::State) -> Self {
        static PATHS: LazyLock<Vec<[[f32; MOST_CELLS]; 8]>> = LazyLock::new(|| {
            let paths = |size| std::array::from_fn(|symmetry| path(size, symmetry));
            SIZES.map(paths).collect()
        });
        let paths = &PATHS[model.size() - SIZES.start()];
        let fits = paths
            .each_ref()
            .map(|weights| Self { model, weights }.value(board));
        let weights = &paths[(1..8).fold(0, |best, next| match fits[next] > fits[best] {
            true => next,
            false => best,
        })];
        Self { model, weights }
    }
}

impl<M: Model> Model for Snake<'_, M> {
    type State = M::State;
    const IS_FAST: bool = M::IS_FAST;

    #[inline(always)]
    fn value(&self, board: M::State) -> f32 {
        let (size, mut total) = (self.size(), 0.0);
        for y in 0..size {
            let tile = |x: usize| TILE_WORTH[usize::from(self.exponent(board, x, y)) % 64];
            total += (0..size)
                .map(|x| tile(x) * self.weights[y * size + x])
                .sum::<f32>();
        }
        total + ROOM * self.empty_cells(board).count_ones() as f32
    }

    #[inline(always)]
    fn size(&self) -> usize {
        self.model.size()
    }

    #[inline(always)]
    fn exponent(&self, board: M::State, x: usize, y: usize) -> u8 {
        self.model.exponent(board, x, y)
    }

    #[inline(always)]
    fn slides(&self, board: M::State) -> [M::State; 4] {
        self.model.slides(board)
    }

    #[inline(always)]
    fn empty_cells(&self, board: M::State) -> u64 {
        self.model.empty_cells(board)
    }

    #[inline(always)]
    fn with_tile(&self, board: M::State, bit: u32, exponent: u8) -> M::State {
        self.model.with_tile(board, bit, exponent)
    }

    #[inline(always)]
    fn key(&self, board: M::State) -> u64 {
        self.model.key(board)
    }

    fn cost(&self) -> u64 {
        self.model.cost()
    }
}
