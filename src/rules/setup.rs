//! What fixes a game before its first move, and the options that choose it.

use super::{Board, InputError, board::SIZES};
use crate::{platform::random_u64, words};

pub const OPENING_TILES: [u8; 2] = [1, 2];
pub const PERCENT_FOURS: [u8; 2] = [10, 20];

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub struct Rules {
    pub size: u8,
    pub opening_tiles: u8,
    /// The share of new tiles that are 4s, in percent.
    pub fours: u8,
}

impl Default for Rules {
    fn default() -> Self {
        Self {
            size: 4,
            opening_tiles: 1,
            fours: 10,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Setup {
    pub rules: Rules,
    pub seed: u64,
    /// A typed board, which takes the place of the opening tiles.
    pub board: Option<Board>,
}

impl Setup {
    pub fn seeded(rules: Rules, seed: u64) -> Self {
        Self {
            rules,
            seed,
            board: None,
        }
    }

    pub fn random(rules: Rules) -> Self {
        Self::seeded(rules, random_u64())
    }
}

/// A game's options as they were typed, on the command line or in a URL.
#[derive(Clone, Debug, Default, PartialEq, Eq, serde::Deserialize)]
#[cfg_attr(not(target_arch = "wasm32"), derive(clap::Args))]
#[serde(rename_all = "kebab-case")]
pub struct GameOptions {
    /// Rows and columns, 3 to 8 [default: 4]
    #[cfg_attr(not(target_arch = "wasm32"), arg(long, allow_negative_numbers = true))]
    pub size: Option<String>,
    /// A whole number that fixes every tile of the game [default: random]
    #[cfg_attr(not(target_arch = "wasm32"), arg(long, allow_negative_numbers = true))]
    pub seed: Option<String>,
    /// The board to start from, such as "2 4 0/0 0 0/0 0 2"
    #[cfg_attr(not(target_arch = "wasm32"), arg(long, allow_hyphen_values = true))]
    pub board: Option<String>,
    /// Tiles on a new board, 1 or 2 [default: 1]
    #[cfg_attr(not(target_arch = "wasm32"), arg(long, allow_negative_numbers = true))]
    pub opening_tiles: Option<String>,
    /// Percent of new tiles that are 4s, 10 or 20 [default: 10]
    #[cfg_attr(not(target_arch = "wasm32"), arg(long, allow_negative_numbers = true))]
    pub fours: Option<String>,
}

impl GameOptions {
    /// The game asked for, or `None` if no option was given.
    pub fn setup_if_given(&self) -> Result<Option<Setup>, InputError> {
        (*self != Self::default()).then(|| self.setup()).transpose()
    }

    pub fn setup(&self) -> Result<Setup, InputError> {
        let usual = Rules::default();
        let is_size = |size: &u8| SIZES.contains(&usize::from(*size));
        let size = number(&self.size, is_size, words::bad_size)?;
        let is_opening = |tiles: &u8| OPENING_TILES.contains(tiles);
        let opening_tiles = number(&self.opening_tiles, is_opening, words::bad_opening_tiles)?;
        let is_fours = |percent: &u8| PERCENT_FOURS.contains(percent);
        let fours = number(&self.fours, is_fours, words::bad_fours)?;
        let seed = number(&self.seed, |_| true, words::bad_seed)?;
        let board = self.board.as_deref().map(starting_board).transpose()?;

        let board_size = board.map(|board| board.size() as u8);
        if let (Some(size), Some(rows)) = (size, board_size)
            && size != rows
        {
            return Err(InputError(words::size_differs_from_board(rows, size)));
        }
        let rules = Rules {
            size: size.or(board_size).unwrap_or(usual.size),
            opening_tiles: opening_tiles.unwrap_or(usual.opening_tiles),
            fours: fours.unwrap_or(usual.fours),
        };
        let seed = seed.unwrap_or_else(random_u64);
        Ok(Setup { rules, seed, board })
    }
}

fn starting_board(typed: &str) -> Result<Board, InputError> {
    let board: Board = typed.parse()?;
    match board.highest() {
        0 => Err(InputError(words::BOARD_HAS_NO_TILE.into())),
        _ => Ok(board),
    }
}

fn number<T: std::str::FromStr>(
    typed: &Option<String>,
    is_allowed: impl Fn(&T) -> bool,
    complaint: impl Fn(String) -> String,
) -> Result<Option<T>, InputError> {
    let parse = |typed: &str| {
        (typed.trim().parse().ok().filter(&is_allowed))
            .ok_or_else(|| InputError(complaint(words::quoted(typed))))
    };
    typed.as_deref().map(parse).transpose()
}
