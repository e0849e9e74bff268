//! Follows another program's game tile by tile, and checks it against our rules.

use crate::{
    record::{
        error::RecordError,
        played::{Marks, Record},
        unplayed::{MOST_MOVES, Unplayed},
    },
    rules::{
        Board, Direction, Game, Rules, Setup,
        board::SIZES,
        setup::OPENING_TILES,
        spawn::{GivenTiles, NewTile},
    },
};

pub struct Transcript {
    board: Board,
    moves: Vec<Direction>,
    tiles: Vec<u8>,
    opening_tiles: u8,
}

pub fn empty_board(rows: usize, columns: usize) -> Result<Board, RecordError> {
    match rows == columns && SIZES.contains(&rows) {
        true => Ok(Board::empty(rows)),
        false => Err(RecordError::UnsupportedSize { rows, columns }),
    }
}

/// The seed gives the tiles that come after the file's. It follows from the file, so that a game
/// that is opened twice is one game.
pub fn imported(
    rules: Rules,
    board: Option<Board>,
    tiles: Vec<u8>,
    moves: Vec<Direction>,
) -> Unplayed {
    let seed = crc32fast::hash(board.as_ref().map_or(&tiles, Board::cells)).into();
    let start = Record {
        game: Game::with_tiles(Setup { rules, seed, board }, GivenTiles::from(tiles)),
        marks: Marks {
            import: true,
            ..Marks::default()
        },
        target: None,
    };
    Unplayed::new(start, moves)
}

impl Transcript {
    pub fn new(rows: usize, columns: usize) -> Result<Self, RecordError> {
        Ok(Self {
            board: empty_board(rows, columns)?,
            moves: Vec::new(),
            tiles: Vec::new(),
            opening_tiles: 0,
        })
    }

    fn awaits_tile(&self) -> bool {
        self.tiles.len() < usize::from(self.opening_tiles) + self.moves.len()
    }

    pub fn place(&mut self, column: usize, row: usize, exponent: u8) -> Result<(), RecordError> {
        let (size, number) = (self.board.size(), self.moves.len());
        if number == 0 && OPENING_TILES.contains(&(self.opening_tiles + 1)) {
            self.opening_tiles += 1;
        }
        let cell = (column.max(row) < size && self.awaits_tile()).then(|| row * size + column);
        let tile = cell.map(|cell| NewTile { cell, exponent });
        let (tile, byte) = (tile.zip(tile.and_then(|tile| tile.as_given(&self.board))))
            .ok_or(RecordError::IllegalTile { number })?;
        self.board = self.board.with(tile);
        self.tiles.push(byte);
        Ok(())
    }

    pub fn slide(&mut self, direction: Direction) -> Result<(), RecordError> {
        let number = self.moves.len();
        if self.awaits_tile() {
            return Err(RecordError::IllegalTile { number });
        }
        if number == MOST_MOVES {
            return Err(RecordError::TooManyMoves);
        }
        let number = number + 1;
        let slide = self.board.slide(direction);
        self.board = slide
            .ok_or(RecordError::IllegalMove { number, direction })?
            .board;
        self.moves.push(direction);
        Ok(())
    }

    pub fn board(&self) -> Board {
        self.board
    }

    pub fn finish(self) -> Result<Unplayed, RecordError> {
        if self.tiles.is_empty() {
            return Err(RecordError::JsonCutOff);
        }
        let rules = Rules {
            size: self.board.size() as u8,
            opening_tiles: self.opening_tiles,
            ..Rules::default()
        };
        Ok(imported(rules, None, self.tiles, self.moves))
    }
}
