//! A game in the forms that pass between people: a code, a link, or a JSON file.

mod code;
pub mod daily;
mod json;
pub mod packing;

use chrono::NaiveDate;
use serde::{Deserialize, Serialize};

pub use json::SetupFields;

use crate::{
    rules::{Direction, Game, InputError, Setup},
    words,
};

pub const MOST_BYTES: usize = 16 << 20;
pub const MOST_MOVES: usize = 10_000_000;

/// A game whose moves have all been played, and so are legal.
#[derive(Clone, Debug, PartialEq)]
pub struct Record {
    pub game: Game,
    pub marks: Marks,
    /// The date whose daily game this is.
    pub daily: Option<NaiveDate>,
}

/// The help that a game has had. A typed board counts too, and shows in the setup.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Marks {
    pub undo: bool,
    pub coach: bool,
    pub import: bool,
}

impl Marks {
    /// Each kind of help in words. An unassisted game has none.
    pub fn names(self, setup: &Setup) -> Vec<&'static str> {
        let marks = [
            (self.undo, words::MARK_UNDO),
            (self.coach, words::MARK_COACH),
            (setup.board.is_some(), words::MARK_TYPED),
            (self.import, words::MARK_IMPORT),
        ];
        marks
            .iter()
            .filter(|mark| mark.0)
            .map(|mark| mark.1)
            .collect()
    }

    pub fn is_assisted(self, setup: &Setup) -> bool {
        self != Self::default() || setup.board.is_some()
    }
}

impl Record {
    pub fn new(setup: Setup) -> Self {
        Self {
            game: Game::new(setup),
            marks: Marks::default(),
            daily: None,
        }
    }

    /// Plays the moves, and refuses one that is blocked.
    pub fn replay(setup: Setup, moves: &[Direction], marks: Marks) -> Result<Self, InputError> {
        let mut game = Game::new(setup);
        for (index, &direction) in moves.iter().enumerate() {
            if game.slide(direction).is_none() {
                return Err(InputError(words::illegal_move(
                    direction.letter(),
                    index + 1,
                )));
            }
            game.spawn();
        }
        Ok(Self {
            game,
            marks,
            daily: None,
        })
    }

    /// Reads JSON, a code or a link, however an editor or a mail program has treated it.
    pub fn read(bytes: &[u8]) -> Result<Self, InputError> {
        if bytes.len() > MOST_BYTES {
            return Err(InputError(words::RECORD_TOO_LARGE.into()));
        }
        let text = decode_text(bytes);
        match text.find('{') {
            // A chat program may have put a fence around it.
            Some(start) if !text.contains(code::PREFIX) => {
                json::read(text[start..].trim_end().trim_end_matches('`'))
            }
            _ => code::read(&text),
        }
    }

    pub fn from_code(code: &str) -> Result<Self, InputError> {
        code::read(code)
    }

    /// Whether a command-line argument is a record's own text, and not the name of a file.
    #[cfg(not(target_arch = "wasm32"))]
    pub fn is_text_of_one(argument: &str) -> bool {
        argument.contains(code::PREFIX) || argument.contains(['#', '{'])
    }

    /// The same tiles with no moves, for someone else to play.
    pub fn challenge(&self) -> Self {
        Self::new(*self.game.setup())
    }

    /// A game of its own that goes on from the present board.
    pub fn branch(&self) -> Self {
        let mut branch = Self {
            daily: None,
            ..self.clone()
        };
        // Going on from an earlier move is an undo by another name.
        branch.marks.undo |= self.game.next_move().is_some();
        branch.game.forget_undone();
        branch
    }
}

/// Reads just enough for [`Record::read`] to refuse an input that is too large, or has no end.
#[cfg(not(target_arch = "wasm32"))]
pub fn read_limited(input: impl std::io::Read) -> std::io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    std::io::Read::read_to_end(&mut input.take(MOST_BYTES as u64 + 1), &mut bytes)?;
    Ok(bytes)
}

/// Windows PowerShell writes UTF-16 when output is sent to a file.
fn decode_text(bytes: &[u8]) -> String {
    let unit_from: fn([u8; 2]) -> u16 = match bytes {
        [0xff, 0xfe, ..] => u16::from_le_bytes,
        [0xfe, 0xff, ..] => u16::from_be_bytes,
        _ => return String::from_utf8_lossy(bytes).into_owned(),
    };
    let units: Vec<u16> = bytes.as_chunks().0.iter().copied().map(unit_from).collect();
    String::from_utf16_lossy(&units)
}

fn check_length(moves: usize) -> Result<(), InputError> {
    match moves {
        ..=MOST_MOVES => Ok(()),
        _ => Err(InputError(words::RECORD_TOO_LONG.into())),
    }
}
