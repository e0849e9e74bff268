//! Chooses a move: from a book if one has the board, and otherwise by search with the evaluation
//! that suits it.

use super::{
    boards::{
        Grid, Odds, Packed, Wide,
        packed::{FULL_NIBBLE, pack},
        wide::rows,
    },
    evaluation::{Evaluator, General, Heuristic, general::TrainingSetup},
    exact::{RISK_MOVES, Risk, Solver},
    parameters::*,
    search::{Level, Search, TranspositionTable},
    tables::{Tables, book},
};
use crate::rules::{Board, Direction, Game, Size};

/// Runs `$body` with a [`Search`] and the board in its form: packed, with the general network, where
/// the tiles fit, and otherwise wide, with the heuristic. It is a macro as a closure cannot be generic.
macro_rules! with_search {
    ($engine:expr, $board:expr, $odds:expr, |$search:ident, $state:ident| $body:expr) => {{
        use $crate::engine::{
            boards::{Packed, Wide, wide::rows},
            evaluation::Heuristic,
        };
        match $engine.general_evaluation($board) {
            Some((evaluator, $state)) => {
                let grid = Packed::new($board.size());
                let mut $search = $engine.search(&grid, &evaluator, $odds);
                $body
            }
            None => {
                let grid = Wide::new($board.size());
                let (evaluator, $state) = (Heuristic::new($board), rows($board));
                let mut $search = $engine.search(&grid, &evaluator, $odds);
                $body
            }
        }
    }};
}
pub(crate) use with_search;

/// The engine, with the memory that searches reuse. No answer depends on an earlier one.
pub struct Engine {
    transpositions: TranspositionTable,
    pub solver: Solver,
    pub tables: &'static Tables,
}

impl Default for Engine {
    fn default() -> Self {
        Self::with_tables(Tables::shared())
    }
}

impl Engine {
    pub fn with_tables(tables: &'static Tables) -> Self {
        Self {
            transpositions: TranspositionTable::default(),
            solver: Solver::default(),
            tables,
        }
    }

    /// `None` if the game is over.
    pub fn best_move(
        &mut self,
        board: &Board,
        percent_fours: u8,
        budget: u64,
    ) -> Option<Direction> {
        let odds = Odds::new(percent_fours);
        (self.book_move(board))
            .or_else(|| self.neural_move(board, odds, budget))
            .or_else(|| self.general_move(board, odds, budget))
            .map(|index| Direction::ALL[index])
    }

    /// The move of perfect play, where a book has it.
    fn book_move(&self, board: &Board) -> Option<usize> {
        let size = board.size();
        let book = (self.tables.book(size)).filter(|_| board.highest() <= book::HIGHEST)?;
        let (grid, packed) = (Packed::new(size), pack(board, book::HIGHEST)?);
        book.best((grid.moves(packed)).map(|(index, after)| (index, book::key(&grid, after))))
    }

    fn neural_move(&mut self, board: &Board, odds: Odds, budget: u64) -> Option<usize> {
        let (size, highest) = (board.size(), board.highest());
        let neural = self.tables.neural(size, highest)?;
        let needs_room_to_merge = board.tiles().filter(|&(_, tile)| tile == highest).count() > 1;
        let packed = pack(board, FULL_NIBBLE - u8::from(needs_room_to_merge))?;
        let budget = budget / NEURAL_BUDGET_DIVISOR;
        (self.search(&Packed::new(size), &neural, odds)).choose(packed, budget)
    }

    fn general_move(&mut self, board: &Board, odds: Odds, budget: u64) -> Option<usize> {
        let is_4x4 = board.size() == Size::FOUR_BY_FOUR;
        let budget = budget.max(if is_4x4 { LEAST_4X4_BUDGET } else { 0 });
        if is_4x4 && board.highest() < END_OF_OPENING {
            let (grid, heuristic) = (Wide::new(Size::FOUR_BY_FOUR), Heuristic::new(board));
            return (self.search(&grid, &heuristic, odds)).choose(rows(board), budget);
        }
        with_search!(self, board, odds, |search, state| search
            .choose(state, budget))
    }

    /// The general network for a board, and the board packed. `None` if its size has no network, or its
    /// tiles do not fit.
    pub fn general_evaluation(&self, board: &Board) -> Option<(General<'static>, u64)> {
        let training = TrainingSetup::on(board.size())?;
        let (networks, packed) = (
            self.tables.networks(board.size())?,
            pack(board, training.highest)?,
        );
        Some((General::new(networks, training, packed), packed))
    }

    pub fn search<'a, G: Grid, E: Evaluator<G>>(
        &'a mut self,
        grid: &'a G,
        evaluator: &'a E,
        odds: Odds,
    ) -> Search<'a, G, E> {
        Search::new(grid, evaluator, odds, &mut self.transpositions)
    }

    /// Each move's exact chance of losing within [`RISK_MOVES`]. A blocked move's is 1.
    pub fn risks(&mut self, board: &Board, odds: Odds) -> [f32; 4] {
        self.risks_within(board, odds, RISK_MOVES)
    }

    /// Each move's risk of losing within this many. It uses the wide grid, since packing lowers large
    /// tiles, and could then let them merge too soon.
    pub(super) fn risks_within(&mut self, board: &Board, odds: Odds, moves: i16) -> [f32; 4] {
        let (grid, table) = (&Wide::new(board.size()), &mut self.transpositions);
        Risk { grid, odds, table }.of_moves(rows(board), moves)
    }

    /// Plays one move, and returns it.
    pub fn play(&mut self, game: &mut Game, level: Level) -> Option<Direction> {
        let direction = self.best_move(&game.board(), game.setup().rules.fours, level.budget())?;
        game.play(direction).map(|_| direction)
    }

    /// Plays a new game to its end, or for at most `length` moves.
    #[cfg(any(test, feature = "internals"))]
    pub fn play_game(&mut self, setup: crate::rules::Setup, level: Level, length: usize) -> Game {
        let mut game = Game::new(setup);
        while game.moves().len() < length && self.play(&mut game, level).is_some() {}
        game
    }
}
