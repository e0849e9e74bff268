//! What the search needs from a board: its moves and its value.

use rand::{Rng, rngs::Xoshiro256PlusPlus};

use super::temper::Temper;

/// One way to hold, move and value boards: packed into 64 bits, or wide for any size.
pub trait Model {
    type State: Copy + PartialEq;
    /// Whether positions are cheap enough for trial games to look ahead, and to be played often.
    const IS_FAST: bool;

    fn size(&self) -> usize;
    /// Of the tile in a column and a row, or 0.
    fn exponent(&self, state: Self::State, x: usize, y: usize) -> u8;
    /// The board after each move, before its tile, in the order of `Direction::ALL`. A blocked
    /// move gives the board unchanged.
    fn slides(&self, state: Self::State) -> [Self::State; 4];
    /// A bit for each empty cell.
    fn empty_cells(&self, state: Self::State) -> u64;
    /// `bit` is the number of one of those bits.
    fn with_tile(&self, state: Self::State, bit: u32, exponent: u8) -> Self::State;
    /// How good a board is after a slide, above the 0 of a lost game. It is no probability.
    fn value(&self, state: Self::State) -> f32;
    fn key(&self, state: Self::State) -> u64;
    /// The time that a position takes, in units of a packed one's.
    fn cost(&self) -> u64;

    #[inline(always)]
    fn temper(&self) -> Temper {
        Temper::PLAIN
    }

    /// The moves that are not blocked, by their index.
    #[inline(always)]
    fn moves(&self, state: Self::State) -> impl Iterator<Item = (usize, Self::State)> {
        (self.slides(state).into_iter().enumerate()).filter(move |&(_, slid)| slid != state)
    }

    /// For trial games, with a generator of their own.
    #[inline]
    fn with_random_tile(
        &self,
        state: Self::State,
        odds: Odds,
        random: &mut Xoshiro256PlusPlus,
    ) -> Self::State {
        let (mut empty, word) = (self.empty_cells(state), random.next_u64());
        for _ in 0..((word >> 32) * u64::from(empty.count_ones())) >> 32 {
            empty &= empty - 1;
        }
        let is_four = ((word & 0xffff) as f32) < odds.four * 65536.0;
        self.with_tile(state, empty.trailing_zeros(), 1 + u8::from(is_four))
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
}

/// The numbers of the set bits.
#[inline(always)]
pub fn bits(mut set: u64) -> impl Iterator<Item = u32> {
    std::iter::from_fn(move || {
        let lowest = (set != 0).then(|| set.trailing_zeros());
        set &= set.wrapping_sub(1);
        lowest
    })
}
