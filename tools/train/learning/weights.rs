//! What the trainers of packed boards share: weights that learn, and boards to start runs from.

use rand::RngExt;
use twenty48::internals::{
    Random, Size,
    boards::{Grid, Packed},
    evaluation::{logistic::STEPS_IN_ONE, network::*},
};

const BOARDS_A_STAGE: usize = 2000;
/// A weight with less recent error than this has hardly been seen. It is stored as 0.
const LEAST_SEEN: f32 = 2.0;

#[derive(Clone, Copy, Default)]
struct Weight {
    value: f32,
    /// Fading sums of its errors and of their sizes. Errors that cancel out slow its learning.
    error: f32,
    unsigned_error: f32,
}

pub struct Weights {
    places: Vec<u32>,
    /// Those that lie on the board.
    tuples: Vec<usize>,
    set_length: usize,
    weights: Vec<Weight>,
}

pub fn logistic(sum: f32) -> f32 {
    1.0 / (1.0 + (-sum).exp())
}

/// A weight as a file holds it.
pub fn signed_byte(weight: f32) -> u8 {
    ((weight * STEPS_IN_ONE).round() as i8).cast_unsigned()
}

impl Weights {
    pub fn new(size: Size, sets: usize) -> Self {
        let (places, set_length) = weight_indices(size);
        Self {
            tuples: (0..TUPLES)
                .filter(|tuple| places[tuple << 16] != NO_WEIGHT)
                .collect(),
            places,
            set_length,
            weights: vec![Weight::default(); set_length * sets],
        }
    }

    /// A signed byte for each weight.
    pub fn to_bytes(&self) -> Vec<u8> {
        let stored = |weight: &Weight| match weight.unsigned_error < LEAST_SEEN {
            true => 0,
            false => signed_byte(weight.value),
        };
        self.weights.iter().map(stored).collect()
    }

    #[inline(always)]
    fn index(&self, set: usize, tuple: usize, contents: &[u16; TUPLES]) -> usize {
        set * self.set_length + self.places[tuple << 16 | usize::from(contents[tuple])] as usize
    }

    #[inline(always)]
    pub fn sum(&self, set: usize, board: u64) -> f32 {
        let contents = read_tuples(board);
        let weight = |&tuple: &usize| self.weights[self.index(set, tuple, &contents)].value;
        self.tuples.iter().map(weight).sum()
    }

    /// Moves a board's weights against their error, and `sum` with them.
    #[inline(always)]
    pub fn correct(&mut self, set: usize, board: u64, error: f32, rate: f32, sum: &mut f32) {
        let contents = read_tuples(board);
        for &tuple in &self.tuples {
            let index = self.index(set, tuple, &contents);
            let weight = &mut self.weights[index];
            weight.error = weight.error * 0.999 + error;
            weight.unsigned_error = weight.unsigned_error * 0.999 + error.abs();
            let agreement = (weight.error.abs() / (weight.unsigned_error + 1e-9)).max(0.02);
            let step = rate * agreement * error / self.tuples.len() as f32;
            weight.value += step;
            *sum += step;
        }
    }
}

/// Boards that earlier runs reached, kept by their stage of the game.
pub struct Stages<T>(Vec<Vec<T>>);

impl<T: Copy> Stages<T> {
    pub fn new(count: usize, opening: T) -> Self {
        let mut stages = vec![Vec::new(); count];
        stages[0].push(opening);
        Self(stages)
    }

    pub fn pick(&self, random: &mut Random) -> T {
        loop {
            let stage = &self.0[random.random_range(0..self.0.len())];
            if !stage.is_empty() {
                return stage[random.random_range(0..stage.len())];
            }
        }
    }

    pub fn keep(&mut self, stage: u32, board: T, random: &mut Random) {
        match self.0.get_mut(stage as usize) {
            Some(stage) if stage.len() < BOARDS_A_STAGE => stage.push(board),
            Some(stage) => stage[random.random_range(0..BOARDS_A_STAGE)] = board,
            None => {}
        }
    }
}

/// The board with its new tile, and that tile's value.
#[inline(always)]
pub fn with_random_tile(grid: &Packed, board: u64, random: &mut Random) -> (u64, u32) {
    let mut empty = grid.empty_cells(board);
    for _ in 0..random.random_range(0..empty.count_ones()) {
        empty &= empty - 1;
    }
    let exponent = 1 + u64::from(random.random_ratio(1, 10));
    (board | exponent << empty.trailing_zeros(), 1 << exponent)
}
