//! Chooses moves.

use super::{
    master::{START_OF_LATE, Shelf},
    model::{Model, Odds},
    risk::{EXACT_MOVES, risk_after_slide},
    search::Search,
    table::Table,
    task::{Task, run_on},
    wide::{self, Wide},
};
use crate::rules::{Board, Direction, Game, Setup};

/// On 4×4, the opening lasts until there is a 128.
const END_OF_OPENING: u8 = 7;
/// From then until the late game, the engine recovers from nearly any disorder, so a loss that it
/// can see counts this many times more. A person does not recover, so advice goes without it.
const EARLY_CAUTION: f32 = 16.0;
/// With no more empty cells than this, every level looks far enough to see a loss coming.
const TIGHT: u32 = 2;
const LEAST_BUDGET_WHEN_TIGHT: u64 = 1500;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Level {
    Quick,
    Fast,
    #[default]
    Standard,
    Strong,
}

impl Level {
    /// Positions that one move may cost. On 4×4 it is the average, see [`budget_on`].
    pub const fn budget(self) -> u64 {
        match self {
            Self::Quick => 1_000,
            Self::Fast => 4_000,
            Self::Standard => 16_000,
            Self::Strong => 64_000,
        }
    }
}

/// A 4×4 game is nearly always lost with many tiles from 32 up on the board, so each of them
/// doubles the work.
fn budget_on(board: &Board, average: u64) -> u64 {
    if board.size() != 4 {
        return average;
    }
    let burden = board.tiles().filter(|&(_, exponent)| exponent >= 5).count();
    // Before the late game, nearly every loss is one that a little more work would have seen.
    let (average, least_when_tight) = match board.highest() < START_OF_LATE {
        true => (
            average.max(Level::Fast.budget()),
            2 * LEAST_BUDGET_WHEN_TIGHT,
        ),
        false => (average, LEAST_BUDGET_WHEN_TIGHT),
    };
    let budget = (average << burden.clamp(5, 9)) / 90;
    match board.empty_cells().count_ones() <= TIGHT {
        true => budget.max(least_when_tight),
        false => budget,
    }
}

struct Weighing<'a> {
    table: &'a mut Table,
    odds: Odds,
    budget: u64,
    caution: f32,
}

impl Weighing<'_> {
    fn with_built_in_weights(self, board: &Board) -> Option<(usize, [f32; 4])> {
        match board.size() {
            // The learnt weights find every opening board equally safe, so they have no advice.
            4 if board.highest() < END_OF_OPENING => self.run(&Wide::new(board), wide::rows(board)),
            _ => run_on(board, self),
        }
    }
}

impl Task for Weighing<'_> {
    type Answer = Option<(usize, [f32; 4])>;

    fn run<M: Model>(self, model: &M, board: M::State) -> Self::Answer {
        Search::new(model, self.odds, self.table).weigh(board, self.budget, self.caution)
    }
}

/// Holds the memory that searches reuse. No answer depends on an earlier one.
pub struct Coach {
    pub(super) table: Table,
    pub(super) shelf: &'static Shelf,
}

impl Default for Coach {
    fn default() -> Self {
        Self::with_shelf(Shelf::shared())
    }
}

impl Coach {
    pub fn with_shelf(shelf: &'static Shelf) -> Self {
        let table = Table::default();
        Self { table, shelf }
    }

    /// `None` if no move is open.
    pub fn best_move(
        &mut self,
        board: &Board,
        percent_fours: u8,
        budget: u64,
    ) -> Option<Direction> {
        self.book_move(board).or_else(|| {
            let late = self.shelf.late_model(board);
            let mut task = self.weighing(board, percent_fours, budget);
            if board.size() == 4 && (END_OF_OPENING..START_OF_LATE).contains(&board.highest()) {
                task.caution = EARLY_CAUTION;
            }
            let index = match late {
                Some((model, upright, view)) => view.real_move(task.run(&model, upright)?.0),
                None => task.with_built_in_weights(board)?.0,
            };
            Some(Direction::ALL[index])
        })
    }

    pub(super) fn book_move(&self, board: &Board) -> Option<Direction> {
        Some(Direction::ALL[self.shelf.book_move(board)?])
    }

    /// For advice: the search's best move, and each move's value as a share of that one's.
    pub(super) fn weigh(
        &mut self,
        board: &Board,
        percent_fours: u8,
        budget: u64,
    ) -> Option<(Direction, [f32; 4])> {
        let task = self.weighing(board, percent_fours, budget);
        let (index, shares) = task.with_built_in_weights(board)?;
        Some((Direction::ALL[index], shares))
    }

    fn weighing(&mut self, board: &Board, percent_fours: u8, budget: u64) -> Weighing<'_> {
        Weighing {
            table: &mut self.table,
            odds: Odds::new(percent_fours),
            budget: budget_on(board, budget),
            caution: 1.0,
        }
    }

    /// Plays one move, and returns it.
    pub fn play(&mut self, game: &mut Game, level: Level) -> Option<Direction> {
        let direction = self.best_move(&game.board(), game.setup().rules.fours, level.budget())?;
        game.play(direction).map(|_| direction)
    }

    /// Plays a new game to its end, or for at most `length` moves.
    pub fn play_game(&mut self, setup: Setup, level: Level, length: usize) -> Game {
        let mut game = Game::new(setup);
        while game.moves().len() < length && self.play(&mut game, level).is_some() {}
        game
    }

    /// Each move's exact chance of losing within [`EXACT_MOVES`]. A blocked move's is 1.
    pub fn risks(&mut self, board: &Board, odds: Odds) -> [f32; 4] {
        struct Risks<'a>(&'a mut Table, Odds);
        impl Task for Risks<'_> {
            type Answer = [f32; 4];
            fn run<M: Model>(self, model: &M, board: M::State) -> [f32; 4] {
                let (Self(table, odds), mut risks) = (self, [1.0; 4]);
                table.clear();
                for (index, slid) in model.moves(board) {
                    risks[index] = risk_after_slide(model, odds, table, slid, EXACT_MOVES);
                }
                risks
            }
        }
        run_on(board, Risks(&mut self.table, odds))
    }
}
