//! Boards as solvers write them: one hexadecimal digit for each cell's exponent.

use super::{
    board::Board,
    reading::{BoardError, Guess, Reading},
    size::Size,
};

/// The digits of 4×4, which most solvers keep in one 64-bit number.
const USUAL_DIGITS: usize = 16;
/// Some programs go on to `g` for 65536 and `h` for 131072.
const RADIX: u32 = 18;
/// The digit `f`. Besides 32768, it stands for a wall or a locked tile.
const FILLER: u8 = 15;
/// Four 32768s would have been merged long before.
const MOST_REAL_FILLERS: usize = 3;

/// `None` unless the word is such a number.
pub fn read(word: &str) -> Option<Result<Reading, BoardError>> {
    let prefixed = word.strip_prefix("0x").or(word.strip_prefix("0X"));
    let is_number = word.len() > 6 && word.contains(|sign: char| sign.is_ascii_digit());
    let digits = prefixed
        .or(is_number.then_some(word))
        .filter(|digits| !digits.is_empty())?;
    let exponent = |digit: char| Some(digit.to_digit(RADIX)? as u8);
    let exponents: Vec<u8> = digits.chars().map(exponent).collect::<Option<_>>()?;
    let count = exponents.len();
    let mut rectangles = [Size::TWO_BY_FOUR, Size::THREE_BY_FOUR].into_iter();
    let size = (rectangles.find(|size| size.cells() == count)).or(Size::square_of(count));
    // Python's `hex` drops the zeros at the start.
    let may_lack_zeros = prefixed.is_some() && count < USUAL_DIGITS;
    Some(match size {
        Some(size) if count != USUAL_DIGITS => Ok(reading(
            size,
            &exponents,
            may_lack_zeros.then_some(Guess::DigitCount),
        )),
        None if !may_lack_zeros => Err(BoardError::HexDigits(count)),
        _ => of_usual_digits(&[&vec![0; USUAL_DIGITS - count], &exponents[..]].concat()),
    })
}

fn of_usual_digits(exponents: &[u8]) -> Result<Reading, BoardError> {
    let open = |step: usize, stride: usize| {
        let is_open =
            |&line: &usize| (0..4).any(|offset| exponents[line * step + offset * stride] != FILLER);
        Vec::from_iter((0..4).filter(is_open))
    };
    let (rows, columns) = (open(4, 1), open(1, 4));
    let cells = rows.iter().flat_map(|row| {
        columns
            .iter()
            .map(move |column| exponents[row * 4 + column])
    });
    let cells = Vec::from_iter(cells);
    let guess = if cells.len() < USUAL_DIGITS {
        Guess::Walls
    } else {
        Guess::DigitOrder
    };
    let fillers = cells.iter().filter(|&&exponent| exponent == FILLER).count();
    let size = Size::new(rows.len(), columns.len()).filter(|_| fillers <= MOST_REAL_FILLERS);
    Ok(reading(
        size.ok_or(BoardError::HexPattern)?,
        &cells,
        Some(guess),
    ))
}

fn reading(size: Size, exponents: &[u8], guess: Option<Guess>) -> Reading {
    let mut board = Board::empty(size);
    for (cell, &exponent) in exponents.iter().enumerate() {
        board.set(cell, exponent);
    }
    Reading { board, guess }
}
