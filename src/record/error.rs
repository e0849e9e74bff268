//! Why a record was refused.

use crate::rules::{Direction, direction::BadMoveLetter, options::OptionError};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum RecordError {
    NotARecord,
    TooLarge,
    TooManyMoves,
    NewerVersion,
    CodeCutOff,
    CodeAltered,
    /// The code's checksum is right, but no twenty48 writes such a code.
    CodeInvalid,
    JsonCutOff,
    JsonMalformed {
        line: usize,
        column: usize,
    },
    MissingField(&'static str),
    Setup(OptionError),
    MoveLetter(BadMoveLetter),
    UnsupportedSize {
        rows: usize,
        columns: usize,
    },
    StrayCharacter,
    /// The file is a solver's analysis of a game, and not the game.
    Analysis,
    /// The game has other odds of a 4, diagonal moves, tiles that are no powers of two, or the like.
    OtherRules,
    /// A new tile is missing or impossible after the move of this number, or among the opening tiles for 0.
    IllegalTile {
        number: usize,
    },
    /// The game's moves do not lead to the board that it says they do.
    EndsElsewhere,
    BadGzip,
    /// `number` is counted from 1.
    IllegalMove {
        number: usize,
        direction: Direction,
    },
}
