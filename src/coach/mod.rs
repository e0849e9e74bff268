//! The coach: search, evaluation and review, with no Bevy. It is given boards and the odds of a
//! 4, never the generator of a game's tiles. `docs/coach.md` explains the methods.

mod field;
pub mod job;
mod judge;
pub mod network;
pub mod packed;
pub mod review;
mod risk;
mod search;
mod table;
mod trials;
pub mod wide;

pub use {
    field::{Field, Odds},
    search::Search,
    table::Table,
    trials::Trials,
};

use crate::rules::{Board, Direction, Game};
use {network::Network, packed::Packed, wide::Wide};

/// The highest tile that the 4×4 weights have seen enough of: 16384.
const HIGHEST_ON_4X4: u8 = 14;
/// And the 3×3 weights: 1024.
const HIGHEST_ON_3X3: u8 = 10;
/// On 4×4, the opening lasts until there is a 128.
const END_OF_OPENING: u8 = 7;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[cfg_attr(not(target_arch = "wasm32"), derive(clap::ValueEnum))]
pub enum Level {
    #[cfg_attr(not(target_arch = "wasm32"), value(alias = "1"))]
    Quick,
    #[cfg_attr(not(target_arch = "wasm32"), value(alias = "2"))]
    Fast,
    #[default]
    #[cfg_attr(not(target_arch = "wasm32"), value(alias = "3"))]
    Standard,
}

impl Level {
    /// Positions that one move may cost.
    fn budget(self) -> u64 {
        match self {
            Self::Quick => 1_000,
            Self::Fast => 4_000,
            Self::Standard => 16_000,
        }
    }
}

/// Something to be worked out on whichever form of board suits.
trait Question {
    type Answer;
    fn ask<F: Field>(self, field: &F, board: F::State) -> Self::Answer;
}

fn ask<Q: Question>(board: &Board, question: Q) -> Q::Answer {
    match board.size() {
        3 if let Some(packed) = packed::pack(board, HIGHEST_ON_3X3) => question.ask(
            &Packed::new(Network::<3>::tuned_for(packed), packed),
            packed,
        ),
        4 if let Some(packed) = packed::pack(board, HIGHEST_ON_4X4) => question.ask(
            &Packed::new(Network::<4>::tuned_for(packed), packed),
            packed,
        ),
        _ => question.ask(&Wide::new(board), *board),
    }
}

/// Holds the memory that searches reuse. No answer depends on an earlier one.
#[derive(Default)]
pub struct Coach {
    table: Table,
}

impl Coach {
    /// `None` if no move is open.
    pub fn best_move(
        &mut self,
        board: &Board,
        percent_fours: u8,
        level: Level,
    ) -> Option<Direction> {
        struct BestMove<'a>(&'a mut Table, Odds, Level);
        impl Question for BestMove<'_> {
            type Answer = Option<usize>;
            fn ask<F: Field>(self, field: &F, board: F::State) -> Option<usize> {
                Search::new(field, self.1, self.0).best_move(board, self.2.budget())
            }
        }
        let question = BestMove(&mut self.table, Odds::new(percent_fours), level);
        let index = match board.size() {
            // To the weights all opening boards are equally safe, so their advice would be aimless.
            4 if board.highest() < END_OF_OPENING => question.ask(&Wide::new(board), *board),
            _ => ask(board, question),
        };
        Some(Direction::ALL[index?])
    }

    /// Plays one move, and returns it.
    pub fn play(&mut self, game: &mut Game, level: Level) -> Option<Direction> {
        let direction = self.best_move(&game.board(), game.setup().rules.fours, level)?;
        game.play(direction).map(|_| direction)
    }

    /// Plays each of two moves, and then trial games. For measuring the review against.
    pub fn count_losses(
        &mut self,
        board: &Board,
        moves: [Direction; 2],
        trials: Trials,
        count: u32,
    ) -> [u32; 2] {
        struct Losses<'a>(&'a mut Table, [Direction; 2], Trials, u32);
        impl Question for Losses<'_> {
            type Answer = [u32; 2];
            fn ask<F: Field>(self, field: &F, board: F::State) -> [u32; 2] {
                let Self(table, moves, trials, count) = self;
                moves.map(|way| {
                    trials.losses(field, table, field.slides(board)[way as usize], 0..count)
                })
            }
        }
        ask(board, Losses(&mut self.table, moves, trials, count))
    }
}
