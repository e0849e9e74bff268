//! A player's survival chance: of lasting about as long as it takes them to make a next big tile.
//!
//! It is an estimate, so players never see it as a number.

use std::sync::OnceLock;

use super::{
    simulated::{Player, Strength},
    trials::{Goal, Trials},
};
use crate::{
    coach::parameters::trials::{
        FIRST_SURVIVAL_TRIALS, SAFE_EMPTY_CELLS, SURVIVAL_MOVES, SURVIVAL_TRIALS,
    },
    engine::{
        Engine,
        boards::{Grid, Packed, packed::pack},
        evaluation::Network,
        with_search,
    },
    rules::{Board, Direction, Size},
};

/// Learnt by watching the club player, each on tiles up to this exponent.
pub static NETWORKS: [(Size, u8, &[u8]); 4] = [
    (
        Size::TWO_BY_FOUR,
        8,
        include_bytes!("../../../assets/coach/2x4.people"),
    ),
    (
        Size::THREE_BY_THREE,
        9,
        include_bytes!("../../../assets/coach/3x3.people"),
    ),
    (
        Size::THREE_BY_FOUR,
        10,
        include_bytes!("../../../assets/coach/3x4.people"),
    ),
    (
        Size::FOUR_BY_FOUR,
        11,
        include_bytes!("../../../assets/coach/4x4.people"),
    ),
];

/// With the packed board. `None` if its size has no network, or its tiles do not fit.
fn network_of_people(board: &Board) -> Option<(&'static Network, u64)> {
    static DECODED: [OnceLock<Option<Network>>; 4] = [const { OnceLock::new() }; _];
    let is_for_board =
        |(network, _): &(&(Size, u8, &[u8]), _)| network.0 == board.dimensions().landscape();
    let (&(size, highest, bytes), decoded) = NETWORKS.iter().zip(&DECODED).find(is_for_board)?;
    let network = decoded.get_or_init(|| Network::read_sets(bytes, size, 1)?.pop());
    Some((network.as_ref()?, pack(board, highest)?))
}

impl Player {
    /// After each move, in the order of `Direction::ALL`.
    pub fn survival_chances(self, engine: &mut Engine, board: &Board, depth: i16) -> [f32; 4] {
        Direction::ALL.map(|direction| self.survival_chance(engine, board, direction, depth))
    }

    /// 0 for a blocked move. `depth` is how many of the player's next moves are searched.
    pub fn survival_chance(
        self,
        engine: &mut Engine,
        board: &Board,
        direction: Direction,
        depth: i16,
    ) -> f32 {
        let Some(slide) = board.slide(direction) else {
            return 0.0;
        };
        let (odds, index) = (self.odds(), direction as usize);
        match board.dimensions() {
            size if self.strength != Strength::Expert
                && let Some((network, packed)) = network_of_people(board) =>
            {
                let grid = Packed::new(size);
                (engine.search(&grid, network, odds)).value_of(grid.slides(packed)[index], depth)
            }
            size if size.longer_side() <= 4 => {
                with_search!(engine, board, odds, |search, state| {
                    search.value_of(search.grid.slides(state)[index], depth)
                })
            }
            _ if slide.board.empty_cells().count_ones() > SAFE_EMPTY_CELLS => 1.0,
            _ => self.share_of_trials_survived(engine, board, direction),
        }
    }

    /// Large boards have no learnt weights.
    fn share_of_trials_survived(self, engine: &mut Engine, board: &Board, first: Direction) -> f32 {
        let trials = Trials {
            player: self,
            goal: Goal::Moves(SURVIVAL_MOVES),
            seed: 0,
        };
        match trials.successes(engine, board, first, 0..FIRST_SURVIVAL_TRIALS) {
            FIRST_SURVIVAL_TRIALS => 1.0,
            early => {
                let late =
                    trials.successes(engine, board, first, FIRST_SURVIVAL_TRIALS..SURVIVAL_TRIALS);
                (early + late) as f32 / SURVIVAL_TRIALS as f32
            }
        }
    }
}
