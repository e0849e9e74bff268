//! Chooses moves.

use super::{
    model::{Model, Odds},
    search::Search,
    table::Table,
    task::{Task, run_on},
    trials::Trials,
    wide::Wide,
};
use crate::rules::{Board, Direction, Game, Setup};

/// On 4×4, the opening lasts until there is a 128.
const END_OF_OPENING: u8 = 7;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Level {
    Quick,
    Fast,
    #[default]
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

/// Holds the memory that searches reuse. No answer depends on an earlier one.
#[derive(Default)]
pub struct Coach {
    pub(super) table: Table,
}

impl Coach {
    /// `None` if no move is open.
    pub fn best_move(
        &mut self,
        board: &Board,
        percent_fours: u8,
        level: Level,
    ) -> Option<Direction> {
        struct BestMove<'a> {
            table: &'a mut Table,
            odds: Odds,
            level: Level,
        }
        impl Task for BestMove<'_> {
            type Answer = Option<usize>;
            fn run<M: Model>(self, model: &M, board: M::State) -> Option<usize> {
                Search::new(model, self.odds, self.table).best_move(board, self.level.budget())
            }
        }
        let task = BestMove {
            table: &mut self.table,
            odds: Odds::new(percent_fours),
            level,
        };
        let index = match board.size() {
            // The learnt weights find every opening board equally safe, so they have no advice.
            4 if board.highest() < END_OF_OPENING => task.run(&Wide::new(board), *board),
            _ => run_on(board, task),
        };
        Some(Direction::ALL[index?])
    }

    /// Plays one move, and returns it.
    pub fn play(&mut self, game: &mut Game, level: Level) -> Option<Direction> {
        let direction = self.best_move(&game.board(), game.setup().rules.fours, level)?;
        game.play(direction).map(|_| direction)
    }

    /// Plays a new game to its end, or for at most `length` moves.
    pub fn play_game(&mut self, setup: Setup, level: Level, length: usize) -> Game {
        let mut game = Game::new(setup);
        while game.moves().len() < length && self.play(&mut game, level).is_some() {}
        game
    }

    /// Plays each of two moves, and then trial games. For measuring the review against.
    pub fn count_losses(
        &mut self,
        board: &Board,
        moves: [Direction; 2],
        trials: Trials,
        count: u32,
    ) -> [u32; 2] {
        struct Losses<'a> {
            table: &'a mut Table,
            moves: [Direction; 2],
            trials: Trials,
            count: u32,
        }
        impl Task for Losses<'_> {
            type Answer = [u32; 2];
            fn run<M: Model>(self, model: &M, board: M::State) -> [u32; 2] {
                let Self {
                    table,
                    moves,
                    trials,
                    count,
                } = self;
                moves.map(|way| {
                    trials.losses(model, table, model.slides(board)[way as usize], 0..count)
                })
            }
        }
        run_on(
            board,
            Losses {
                table: &mut self.table,
                moves,
                trials,
                count,
            },
        )
    }
}
