//! Chooses a move: from a book if one has the board, and otherwise by search with the evaluation
//! that suits it.

use super::{
    boards::{
        Grid, Odds, Packed, Symmetry, Wide,
        packed::{FULL_NIBBLE, pack},
        wide::rows,
    },
    evaluation::{Evaluator, Heuristic, Late, late::is_in_formation},
    parameters::*,
    search::{Choice, Level, RISK_MOVES, Risk, Search, TranspositionTable, budget_on},
    tables::{Tables, book, endgame, three_by_three},
};
use crate::rules::{Board, Direction, Game, Setup};

/// Runs `$body` with a [`Search`] and the board in its form: packed, with the general network, where
/// the tiles fit, and otherwise wide, with the heuristic. It is a macro as a closure cannot be generic.
macro_rules! with_search {
    ($engine:expr, $board:expr, $odds:expr, |$search:ident, $state:ident| $body:expr) => {{
        use $crate::engine::{
            boards::{Packed, Wide, packed::pack, wide::rows},
            evaluation::{
                General, Heuristic,
                general::{FOR_3X3, FOR_4X4, HIGHEST},
            },
        };
        match $board.size() {
            3 if let Some($state) = pack($board, HIGHEST[0]) => {
                let (grid, evaluator) = (Packed::default(), General::new(&FOR_3X3, $state));
                let mut $search = $engine.search(&grid, &evaluator, $odds);
                $body
            }
            4 if let Some($state) = pack($board, HIGHEST[1]) => {
                let (grid, evaluator) = (Packed::default(), General::new(&FOR_4X4, $state));
                let mut $search = $engine.search(&grid, &evaluator, $odds);
                $body
            }
            size => {
                let (grid, evaluator, $state) =
                    (Wide::new(size), Heuristic::new($board), rows($board));
                let mut $search = $engine.search(&grid, &evaluator, $odds);
                $body
            }
        }
    }};
}
pub(crate) use with_search;

/// Holds the memory that searches reuse. No answer depends on an earlier one.
pub struct Engine {
    transpositions: TranspositionTable,
    pub tables: &'static Tables,
}

impl Default for Engine {
    fn default() -> Self {
        Self::with_tables(Tables::shared())
    }
}

impl Engine {
    pub fn with_tables(tables: &'static Tables) -> Self {
        let transpositions = TranspositionTable::default();
        Self {
            transpositions,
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
        let is_early = board.size() == 4 && board.highest() < START_OF_LATE_GAME;
        let divisor = HORIZON_ODDS_DIVISOR * if is_early { EARLY_ODDS_DIVISOR } else { 1.0 };
        (self.book_move(board))
            .or_else(|| self.late_move(board, odds, budget))
            .or_else(|| {
                Some(Direction::ALL[self.general_choice(board, odds, budget, divisor)?.best])
            })
    }

    /// How the search rates each move, without the tables.
    pub fn rate_moves(&mut self, board: &Board, odds: Odds, budget: u64) -> Option<Choice> {
        self.general_choice(board, odds, budget, HORIZON_ODDS_DIVISOR)
    }

    /// The move of perfect play, where a book has it.
    fn book_move(&self, board: &Board) -> Option<Direction> {
        let index = if board.size() == 3 && board.highest() <= book::HIGHEST {
            three_by_three::book_move(self.tables.book_3x3()?, pack(board, book::HIGHEST)?)
        } else {
            let (packed, book) = (pack_late(board)?, self.tables.endgame_book()?);
            Symmetry::all().find_map(|symmetry| {
                Some(symmetry.original_move(endgame::book_move(book, symmetry.apply(packed))?))
            })
        };
        Some(Direction::ALL[index?])
    }

    fn late_move(&mut self, board: &Board, odds: Odds, budget: u64) -> Option<Direction> {
        let packed = pack_late(board)?;
        let symmetry = Symmetry::upright(packed);
        let upright = Some(symmetry.apply(packed)).filter(|&upright| is_in_formation(upright))?;
        let (grid, late) = (
            Packed::default(),
            Late::new(self.tables.late_weights()?, upright),
        );
        let choice = (self.search(&grid, &late, odds)).choose(
            upright,
            budget_on(board, budget),
            HORIZON_ODDS_DIVISOR,
        )?;
        Some(Direction::ALL[symmetry.original_move(choice.best)])
    }

    fn general_choice(
        &mut self,
        board: &Board,
        odds: Odds,
        budget: u64,
        divisor: f32,
    ) -> Option<Choice> {
        let budget = budget_on(board, budget);
        if board.size() == 4 && board.highest() < END_OF_OPENING {
            let (grid, heuristic) = (Wide::new(4), Heuristic::new(board));
            return (self.search(&grid, &heuristic, odds)).choose(rows(board), budget, divisor);
        }
        with_search!(self, board, odds, |search, state| search
            .choose(state, budget, divisor))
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

    /// On the wide grid, since packing lowers large tiles, and could then let them merge too soon.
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
    pub fn play_game(&mut self, setup: Setup, level: Level, length: usize) -> Game {
        let mut game = Game::new(setup);
        while game.moves().len() < length && self.play(&mut game, level).is_some() {}
        game
    }
}

/// `None` unless it is a late 4×4 board.
fn pack_late(board: &Board) -> Option<u64> {
    let highest = board.highest();
    if board.size() != 4 || highest < START_OF_LATE_GAME {
        return None;
    }
    let needs_room_to_merge = board.tiles().filter(|&(_, tile)| tile == highest).count() > 1;
    pack(board, FULL_NIBBLE - u8::from(needs_room_to_merge))
}
