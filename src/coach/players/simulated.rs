//! The simulated players, and how each chooses a move.

use rand::{Rng, rngs::Xoshiro256PlusPlus};
use serde::{Deserialize, Serialize};

use super::snake::Snake;
use crate::{
    coach::parameters::players::{PERCENT_LOOKING_AHEAD, tiles_of_club_and_expert},
    engine::{Odds, Search, boards::Grid, evaluation::Evaluator},
    rules::Board,
};

/// How well someone plays.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Strength {
    /// Keeps a snake of tiles in a corner, and seldom looks a move ahead.
    Casual,
    /// The same, but nearly always looks a move ahead.
    #[default]
    Club,
    /// Always looks one move ahead, with the engine's evaluation.
    Expert,
}

/// The simulated player who stands in for a person, and the rules that they play by.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Player {
    pub strength: Strength,
    pub percent_fours: u8,
}

impl Strength {
    /// The strength that it takes to reach this board, as far as its tiles tell.
    pub fn shown_by(board: &Board) -> Self {
        let [club, expert] = tiles_of_club_and_expert(board.cells().len());
        match board.highest() {
            highest if highest >= expert => Self::Expert,
            highest if highest >= club => Self::Club,
            _ => Self::Casual,
        }
    }

    /// The afterstate of this player's move, or `None` if the game is over.
    pub fn slide<G: Grid>(
        self,
        search: &mut Search<G, impl Evaluator<G>>,
        board: G::State,
        random: &mut Xoshiro256PlusPlus,
    ) -> Option<G::State> {
        // Looking ahead on a large board would take a hundred times as long.
        let looks_ahead =
            G::IS_PACKED && random.next_u64() % 100 < PERCENT_LOOKING_AHEAD[self as usize];
        let depth = i16::from(looks_ahead);
        match self {
            Self::Expert => search.best_slide(board, depth),
            _ => (search.with(&Snake::fitting(search.grid, board))).best_slide(board, depth),
        }
    }
}

impl Player {
    /// Whom a board's moves are judged for.
    pub fn at(board: &Board, percent_fours: u8) -> Self {
        Self {
            strength: Strength::shown_by(board).max(Strength::Club),
            percent_fours,
        }
    }

    pub fn odds(self) -> Odds {
        Odds::new(self.percent_fours)
    }

    /// This player's move on a real board.
    #[cfg(any(test, feature = "internals"))]
    pub fn choose(
        self,
        engine: &mut crate::engine::Engine,
        board: &Board,
        random: &mut Xoshiro256PlusPlus,
    ) -> Option<crate::rules::Direction> {
        crate::engine::with_search!(engine, board, self.odds(), |search, state| {
            let after = self.strength.slide(&mut search, state, random)?;
            let index = search
                .grid
                .slides(state)
                .iter()
                .position(|&other| other == after)?;
            Some(crate::rules::Direction::ALL[index])
        })
    }
}
