//! Trial games from a position, to count how often it is lost.

use std::ops::Range;

use rand::{SeedableRng, rngs::Xoshiro256PlusPlus};

use super::{
    model::{Model, Odds},
    search::Search,
    table::Table,
};

#[derive(Clone, Copy, Debug)]
pub struct Trials {
    pub odds: Odds,
    /// A trial that lasts this many moves is not lost.
    pub moves: u32,
    /// How many moves the trial's player looks past the next.
    pub depth: i16,
    /// Trials of one seed and number draw the same luck, which is what pairs them.
    pub seed: u64,
}

impl Trials {
    /// From a board that has slid and awaits its tile.
    pub fn losses<M: Model>(
        self,
        model: &M,
        table: &mut Table,
        slid: M::State,
        numbers: Range<u32>,
    ) -> u32 {
        let mut search = Search::new(model, self.odds, table);
        let mut is_lost = |number: u32| {
            let mut random = Xoshiro256PlusPlus::seed_from_u64(self.seed << 20 | u64::from(number));
            let step = |slid: M::State, _| {
                let board = model.with_random_tile(slid, self.odds, &mut random);
                search.best_slide(board, self.depth)
            };
            (0..self.moves).try_fold(slid, step).is_none()
        };
        numbers.filter(|&number| is_lost(number)).count() as u32
    }
}
