//! Each player, and how they choose a move. None uses luck, so a board always gets the same move.

use serde::{Deserialize, Serialize};

use super::snake::Snake;
use crate::{
    engine::{
        Engine, Level, Odds, Search,
        boards::{Grid, Packed},
        evaluation::{Evaluator, General, general::TrainingSetup},
        with_search,
    },
    rules::{Board, Direction},
};

/// A simulated person.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Strength {
    /// Keeps a snake of tiles in a corner, and does not look ahead.
    Casual,
    /// Keeps the same snake, and looks one move ahead.
    #[default]
    Club,
    /// Looks one move ahead, with the engine's evaluation.
    Expert,
}

/// Whose chance a number is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Player {
    Person(Strength),
    /// The engine at its `quick` level, which plays enough games to be learnt from and checked.
    Engine,
    Perfect,
}

impl Strength {
    /// The afterstate of this person's move, or `None` if the game is over.
    fn slide<G: Grid>(
        self,
        search: &mut Search<G, impl Evaluator<G>>,
        board: G::State,
    ) -> Option<G::State> {
        // Looking ahead on a large board would take a hundred times as long.
        let depth = i16::from(G::IS_PACKED && self != Self::Casual);
        match self {
            Self::Expert => search.best_slide(board, depth),
            _ => (search.with(&Snake::fitting(search.grid, board))).best_slide(board, depth),
        }
    }

    /// This person's move on a real board.
    pub fn choose(self, engine: &mut Engine, board: &Board, fours: u8) -> Option<Direction> {
        with_search!(engine, board, Odds::new(fours), |search, state| {
            let after = self.slide(&mut search, state)?;
            let (index, _) = search
                .grid
                .moves(state)
                .find(|&(_, other)| other == after)?;
            Some(Direction::ALL[index])
        })
    }
}

impl Player {
    /// The afterstate of this player's move on a packed board. `None` if the game is over, and for
    /// perfect play, which is solved and not followed.
    pub fn slide(self, engine: &mut Engine, grid: &Packed, board: u64, fours: u8) -> Option<u64> {
        match self {
            Self::Person(person) => {
                let (networks, training) = (
                    engine.tables.networks(grid.size())?,
                    TrainingSetup::on(grid.size())?,
                );
                let general = General::new(networks, training, board);
                person.slide(&mut engine.search(grid, &general, Odds::new(fours)), board)
            }
            Self::Engine => {
                let way = engine.best_move(&grid.unpack(board), fours, Level::Quick.budget())?;
                Some(grid.slides(board)[way as usize])
            }
            Self::Perfect => None,
        }
    }

    /// The name in JSON, which `selfplay --level` takes too.
    pub fn name(self) -> &'static str {
        match self {
            Self::Person(Strength::Casual) => "casual",
            Self::Person(Strength::Club) => "club",
            Self::Person(Strength::Expert) => "expert",
            Self::Engine => "quick",
            Self::Perfect => "perfect",
        }
    }
}
