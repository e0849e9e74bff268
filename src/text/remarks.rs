//! What a player is told of a board or a game that opened, but perhaps not as they expect.

use super::{compose, phrase::Phrase, words};
use crate::{
    record::Remark,
    rules::notation::{Guess, Reading},
};

/// What was guessed, and the board that came of it. `None` if nothing was.
pub fn guess(Reading { board, guess }: Reading) -> Option<Phrase> {
    let doubt = match guess? {
        Guess::Exponents => words::READ_AS_EXPONENTS,
        Guess::BlankColumn => words::READ_BLANK_COLUMN,
        Guess::OtherLines => words::READ_OTHER_LINES,
        Guess::DigitOrder => words::READ_DIGIT_ORDER,
        Guess::DigitCount => words::READ_DIGIT_COUNT,
        Guess::Walls => words::READ_WALLS,
    };
    Some(compose::and_then(
        doubt,
        words::read_as(Phrase::verbatim(board)),
    ))
}

impl From<Remark> for Phrase {
    fn from(remark: Remark) -> Self {
        match remark {
            Remark::OnlyLastMoves(0) => words::ONLY_LAST_BOARD,
            Remark::OnlyLastMoves(moves) => words::only_last_moves(moves),
            Remark::HalfScore => words::HALF_SCORE,
        }
    }
}
