//! Follows another program's game tile by tile, and checks it against our rules.

use crate::{
    record::{
        error::RecordError,
        played::{Marks, Record},
        times::MoveTimes,
        unplayed::{MOST_MOVES, Unplayed},
    },
    rules::{
        Board, Direction, Game, Rules, Setup, Size,
        notation::{BoardError, CellProblem, Excerpt, HIGHEST_TYPED_EXPONENT},
        options::OptionError,
        setup::OPENING_TILES,
        spawn::{GivenTiles, NewTile},
    },
};

pub struct Transcript {
    /// A board that was set up, in the place of opening tiles.
    start: Option<Board>,
    board: Board,
    moves: Vec<Direction>,
    millis: Vec<u32>,
    tiles: Vec<u8>,
    opening_tiles: u8,
    pub score: u64,
    /// The percent of new tiles that are 4s.
    pub fours: u8,
}

pub fn empty_board(rows: usize, columns: usize) -> Result<Board, RecordError> {
    (Size::new(rows, columns).map(Board::empty))
        .ok_or(RecordError::UnsupportedSize { rows, columns })
}

/// The board with these exponents in its cells, in row order.
pub fn filled(mut board: Board, exponents: impl Iterator<Item = u8>) -> Result<Board, RecordError> {
    for (cell, exponent) in (0..board.cells().len()).zip(exponents) {
        if exponent > HIGHEST_TYPED_EXPONENT {
            return Err(RecordError::Setup(OptionError::Board(BoardError::Cell {
                row: cell / board.columns() + 1,
                column: cell % board.columns() + 1,
                typed: Excerpt(format!("2^{exponent}")),
                problem: CellProblem::TooLarge,
            })));
        }
        board.set(cell, exponent);
    }
    Ok(board)
}

impl Transcript {
    /// On an empty board, the opening tiles are still to be placed.
    pub fn new(board: Board) -> Self {
        Self {
            start: Some(board).filter(|board| board.highest() > 0),
            board,
            moves: Vec::new(),
            millis: Vec::new(),
            tiles: Vec::new(),
            opening_tiles: 0,
            score: 0,
            fours: Rules::default().fours,
        }
    }

    fn awaits_tile(&self) -> bool {
        self.tiles.len() < usize::from(self.opening_tiles) + self.moves.len()
    }

    pub fn place(&mut self, tile: NewTile) -> Result<(), RecordError> {
        let number = self.moves.len();
        if number == 0 && self.start.is_none() && OPENING_TILES.contains(&(self.opening_tiles + 1))
        {
            self.opening_tiles += 1;
        }
        let is_due = tile.cell < self.board.cells().len() && self.awaits_tile();
        let byte = is_due.then(|| tile.as_given(&self.board)).flatten();
        self.tiles
            .push(byte.ok_or(RecordError::IllegalTile { number })?);
        self.board = self.board.with(tile);
        Ok(())
    }

    /// `millis` is the time that the move took, or 0 if that is not known.
    pub fn slide(&mut self, direction: Direction, millis: u32) -> Result<(), RecordError> {
        let number = self.moves.len();
        if self.awaits_tile() {
            return Err(RecordError::IllegalTile { number });
        }
        if number == MOST_MOVES {
            return Err(RecordError::TooManyMoves);
        }
        let (number, slide) = (number + 1, self.board.slide(direction));
        let slide = slide.ok_or(RecordError::IllegalMove { number, direction })?;
        (self.board, self.score) = (slide.board, self.score + slide.points());
        self.moves.push(direction);
        self.millis.push(millis);
        Ok(())
    }

    pub fn board(&self) -> Board {
        self.board
    }

    /// The seed gives the tiles that come after the file's. It follows from the file, so that a game
    /// that is opened twice is one game.
    pub fn finish(self) -> Result<Unplayed, RecordError> {
        if self.board.highest() == 0 {
            return Err(RecordError::Setup(OptionError::BoardHasNoTile));
        }
        let rules = Rules {
            size: self.board.size(),
            opening_tiles: self.opening_tiles.max(1),
            fours: self.fours,
        };
        let cells = self.start.as_ref().map_or(&[][..], Board::cells);
        let (seed, board) = (
            crc32fast::hash(&[cells, &self.tiles].concat()).into(),
            self.start,
        );
        let start = Record {
            game: Game::with_tiles(Setup { rules, seed, board }, GivenTiles::from(self.tiles)),
            marks: Marks {
                import: true,
                ..Marks::default()
            },
            target: None,
            times: MoveTimes::new(&self.moves, &self.millis),
        };
        Ok(Unplayed::new(start, self.moves))
    }
}

/// A column outside the board gives a cell outside it too.
pub fn tile_at(board: &Board, column: usize, row: usize, exponent: u8) -> NewTile {
    let cell = match row < board.rows() && column < board.columns() {
        true => row * board.columns() + column,
        false => usize::MAX,
    };
    NewTile { cell, exponent }
}
