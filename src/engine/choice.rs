//! Chooses a move: from a book if one has the board, and otherwise by search with the evaluation
//! that suits it.

use super::{
    boards::{
        Grid, Odds, Packed, Symmetry, Wide,
        packed::{FULL_NIBBLE, pack},
        wide::rows,
    },
    evaluation::{
        Evaluator, General, Heuristic, Late, endgame::Endgame, general::TrainingSetup,
        late::is_in_formation,
    },
    exact::{RISK_MOVES, Risk, Solver},
    parameters::*,
    search::{EndgameSearch, Level, Search, TranspositionTable, budget_on},
    tables::{Tables, book, endgame, whole_game},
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
            .or_else(|| self.endgame_move(board, odds))
            .or_else(|| self.late_move(board, odds, budget))
            .or_else(|| self.general_move(board, odds, budget))
            .map(|index| Direction::ALL[index])
    }

    /// The move of perfect play, where a book has it.
    fn book_move(&self, board: &Board) -> Option<usize> {
        let size = board.size();
        if size != Size::FOUR_BY_FOUR && board.highest() <= book::HIGHEST {
            whole_game::book_move(
                self.tables.book(size)?,
                &Packed::new(size),
                pack(board, book::HIGHEST)?,
            )
        } else {
            let (packed, book) = (pack_late(board)?, self.tables.book(size)?);
            Symmetry::all().find_map(|symmetry| {
                Some(symmetry.original_move(endgame::book_move(book, symmetry.apply(packed))?))
            })
        }
    }

    /// The move that an endgame's network chooses. `None` once the endgame is won or as good as lost, where
    /// that network no longer tells moves apart.
    fn endgame_move(&self, board: &Board, odds: Odds) -> Option<usize> {
        let (endgame, upright, symmetry) = Endgame::of(pack_late(board)?)?;
        let network = self.tables.endgame_network(endgame)?;
        let values = EndgameSearch {
            endgame,
            network,
            odds,
        }
        .values(upright);
        let moves = (0..4).map(|index| (values[index], symmetry.original_move(index)));
        let (value, index) = moves.max_by(|a, b| a.0.total_cmp(&b.0).then(a.1.cmp(&b.1)))?;
        (LEAST_ENDGAME_CHANCE..1.0)
            .contains(&value)
            .then_some(index)
    }

    fn late_move(&mut self, board: &Board, odds: Odds, budget: u64) -> Option<usize> {
        let packed = pack_late(board)?;
        let symmetry = Symmetry::upright(packed);
        let upright = Some(symmetry.apply(packed)).filter(|&upright| is_in_formation(upright))?;
        let (grid, late) = (
            Packed::default(),
            Late::new(self.tables.late_weights()?, upright),
        );
        let index = (self.search(&grid, &late, odds)).choose(
            upright,
            budget_on(board, budget) / LATE_BUDGET_DIVISOR,
            HORIZON_ODDS_DIVISOR,
        )?;
        Some(symmetry.original_move(index))
    }

    fn general_move(&mut self, board: &Board, odds: Odds, budget: u64) -> Option<usize> {
        let is_early = board.size() == Size::FOUR_BY_FOUR && board.highest() < START_OF_LATE_GAME;
        let divisor = HORIZON_ODDS_DIVISOR * if is_early { EARLY_ODDS_DIVISOR } else { 1.0 };
        let budget = budget_on(board, budget);
        if board.size() == Size::FOUR_BY_FOUR && board.highest() < END_OF_OPENING {
            let (grid, heuristic) = (Wide::new(Size::FOUR_BY_FOUR), Heuristic::new(board));
            return (self.search(&grid, &heuristic, odds)).choose(rows(board), budget, divisor);
        }
        with_search!(self, board, odds, |search, state| search
            .choose(state, budget, divisor))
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

/// `None` unless it is a late 4×4 board.
fn pack_late(board: &Board) -> Option<u64> {
    let highest = board.highest();
    if board.size() != Size::FOUR_BY_FOUR || highest < START_OF_LATE_GAME {
        return None;
    }
    let needs_room_to_merge = board.tiles().filter(|&(_, tile)| tile == highest).count() > 1;
    pack(board, FULL_NIBBLE - u8::from(needs_room_to_merge))
}
