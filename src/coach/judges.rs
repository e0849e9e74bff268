//! The built-in weights, as the search uses them.

use super::{
    network::{Network, Networks},
    packed::{Judge, Packed},
    temper::Temper,
};

/// What is left of a 4×4 board's value when its highest tile is in no corner. The weights alone let
/// it wander for half of the early game, which is advice that few players could follow up.
const OUT_OF_CORNER: f32 = 0.85;
const CORNERS: [u32; 4] = [0, 12, 48, 60];

pub struct ForEngine<const N: usize> {
    network: &'static Network<N>,
    /// A board with no corner at this exponent or above loses some of its value.
    highest: u64,
}

impl<const N: usize> ForEngine<N> {
    pub fn model(networks: &'static Networks<N>, board: u64) -> Packed<N, Self> {
        Packed::new(Self {
            network: networks.engine(board),
            highest: (0..16).fold(0, |highest, cell| (board >> (4 * cell) & 15).max(highest)),
        })
    }
}

impl<const N: usize> Judge for ForEngine<N> {
    #[inline(always)]
    fn value(&self, slid: u64) -> f32 {
        let is_cornered = N == 3 || CORNERS.iter().any(|bit| slid >> bit & 15 >= self.highest);
        self.network.value(slid) * if is_cornered { 1.0 } else { OUT_OF_CORNER }
    }

    #[inline(always)]
    fn temper(&self) -> Temper {
        Temper {
            gloom: 6.0,
            tolerance: Some(6.0),
        }
    }
}

/// The weights alone, which for a person already know what a lost corner costs.
pub struct ForPerson<const N: usize>(&'static Network<N>);

impl<const N: usize> ForPerson<N> {
    pub fn model(networks: &'static Networks<N>, person: usize) -> Packed<N, Self> {
        Packed::new(Self(networks.person(person)))
    }
}

impl<const N: usize> Judge for ForPerson<N> {
    #[inline(always)]
    fn value(&self, slid: u64) -> f32 {
        self.0.value(slid)
    }

    #[inline(always)]
    fn temper(&self) -> Temper {
        Temper::PLAIN
    }
}
