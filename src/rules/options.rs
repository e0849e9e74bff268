//! A game's options as they were typed, on the command line, in a URL or in a record.

use std::str::FromStr;

use super::{
    board::Board,
    notation::{BoardError, Excerpt, Reading},
    setup::{OPENING_TILES, PERCENT_FOURS, Rules, Setup},
    size::Size,
};

#[derive(Clone, Debug, Default, PartialEq, Eq, serde::Deserialize)]
#[serde(rename_all = "kebab-case")]
pub struct GameOptions {
    pub size: Option<String>,
    pub seed: Option<String>,
    pub board: Option<String>,
    pub opening_tiles: Option<String>,
    pub fours: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum OptionError {
    Size(Excerpt),
    Seed(Excerpt),
    OpeningTiles(Excerpt),
    Fours(Excerpt),
    Board(BoardError),
    BoardHasNoTile,
    SizeDiffersFromBoard { size: Size, of_board: Size },
}

impl GameOptions {
    /// The game asked for, or `None` if no option was given.
    pub fn setup_if_given(&self, default_seed: u64) -> Result<Option<Setup>, OptionError> {
        (*self != Self::default())
            .then(|| self.setup(default_seed))
            .transpose()
    }

    /// How the typed board was read, if there is one and it can be.
    pub fn reading(&self) -> Option<Reading> {
        Reading::of(self.board.as_deref()?).ok()
    }

    pub fn setup(&self, default_seed: u64) -> Result<Setup, OptionError> {
        let usual = Rules::default();

        let size = number(&self.size, |_| true).map_err(OptionError::Size)?;
        let opening_tiles = number(&self.opening_tiles, |tiles| OPENING_TILES.contains(tiles))
            .map_err(OptionError::OpeningTiles)?;
        let fours = number(&self.fours, |percent| PERCENT_FOURS.contains(percent))
            .map_err(OptionError::Fours)?;
        let seed = number(&self.seed, |_| true).map_err(OptionError::Seed)?;
        let board = self.board.as_deref().map(starting_board).transpose()?;

        let board_size = board.map(|board| board.size());
        if let (Some(size), Some(of_board)) = (size, board_size)
            && size != of_board
        {
            return Err(OptionError::SizeDiffersFromBoard { size, of_board });
        }
        let rules = Rules {
            size: size.or(board_size).unwrap_or(usual.size),
            opening_tiles: opening_tiles.unwrap_or(usual.opening_tiles),
            fours: fours.unwrap_or(usual.fours),
        };
        let seed = seed.unwrap_or(default_seed);
        Ok(Setup { rules, seed, board })
    }
}

fn starting_board(typed: &str) -> Result<Board, OptionError> {
    let board = Reading::of(typed).map_err(OptionError::Board)?.board;
    match board.highest() {
        0 => Err(OptionError::BoardHasNoTile),
        _ => Ok(board),
    }
}

fn number<T: FromStr>(
    typed: &Option<String>,
    is_allowed: impl Fn(&T) -> bool,
) -> Result<Option<T>, Excerpt> {
    let parse = |typed: &str| {
        (typed.trim().parse().ok().filter(&is_allowed)).ok_or_else(|| Excerpt::of(typed))
    };
    typed.as_deref().map(parse).transpose()
}
