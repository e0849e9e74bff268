//! Subcommands that answer a question about each board that they are given.

use std::io::{self, BufReader, Read, Write};

use encoding_rs_io::DecodeReaderBytesBuilder;

use super::failure::{Failure, remark, report};
use crate::{
    record::{ImportedText, Unplayed},
    rules::{
        Board, Direction,
        notation::{BoardError, LONGEST_BOARD_TEXT, Reading},
        rows,
    },
    text::{Phrase, remarks, words},
};

/// A terminal game draws a row in up to five lines.
const MOST_LINES_OF_A_GRID: usize = 48;

#[derive(clap::Args)]
pub struct Boards {
    /// A board such as "2 4 0/0 0 0/0 0 2" [default: boards from standard input]
    #[arg(allow_hyphen_values = true)]
    board: Option<String>,
}

impl Boards {
    /// Prints an answer for each board. A bad one is reported, and the others are still answered.
    pub fn answer_each(self, mut answer: impl FnMut(&Board) -> String) -> Result<(), Failure> {
        let (mut out, mut told) = (io::stdout().lock(), Vec::new());
        let mut answer = |typed: &str| {
            let reading = read(typed)?;
            // A long list would repeat one remark for every board.
            if let Some(guess) = remarks::guess(reading).filter(|_| !told.contains(&reading.guess))
            {
                told.push(reading.guess);
                remark(guess);
            }
            Ok(writeln!(out, "{}", answer(&reading.board))?)
        };
        if let Some(typed) = self.board.filter(|typed| typed != "-") {
            return answer(&typed);
        }
        let mut outcome = Ok(());
        for_each_board(io::stdin(), |number, typed| match answer(typed) {
            Err(Failure::Problem(error)) => {
                outcome = Err(Failure::Reported);
                let line = Phrase::verbatim(number);
                // With nobody reading the errors, an endless input must not go on for ever.
                report(words::OnLine { line, error }).map_err(|_| Failure::Reported)?;
                (typed.len() <= LONGEST_BOARD_TEXT)
                    .then_some(())
                    .ok_or(Failure::Reported)
            }
            other => other,
        })?;
        outcome
    }
}

/// A board, or else the last board of a game such as the original's `gameState`.
fn read(typed: &str) -> Result<Reading, Failure> {
    Reading::of(typed).or_else(|error| {
        let game =
            ImportedText::new(typed.as_bytes()).and_then(|text| Unplayed::read(&text)?.play_all());
        let board = game.map_err(|_| Failure::of(error))?.game.board();
        Ok(Reading { board, guess: None })
    })
}

/// Hands over each board with the number of its first line. A board on one line is given at once, so that
/// a program can wait for each answer. Lines of one row each make a grid, with any captions around them. It
/// ends at a blank line, or where a caption leads to another.
fn for_each_board(
    input: impl Read,
    mut take: impl FnMut(usize, &str) -> Result<(), Failure>,
) -> Result<(), Failure> {
    let mut grid: Vec<String> = Vec::new();
    for (line, number) in lines(input).chain([Ok(String::new())]).zip(1..) {
        let line = line?;
        let is_blank = line.trim_matches([' ', '\u{a0}']).is_empty();
        let is_caption = |line: &String| rows::is_caption(&rows::plain(line));
        let is_row = !is_blank
            && match Reading::of(&line) {
                Err(BoardError::RowCount(..=1) | BoardError::Shape { columns: 1, .. }) => true,
                Ok(_)
                | Err(BoardError::TooLong | BoardError::HexDigits(_) | BoardError::HexPattern) => {
                    false
                }
                Err(_) => is_caption(&line) && read(&line).is_err(),
            };
        let is_next_grid = || {
            !is_caption(&line)
                && grid.last().is_some_and(is_caption)
                && Reading::of(&grid.join("\n")).is_ok()
        };
        if !is_row || grid.len() == MOST_LINES_OF_A_GRID || is_next_grid() {
            let (first, text) = (number - grid.len(), std::mem::take(&mut grid).join("\n"));
            // A fence may stand around boards of one line each.
            if !text.trim().is_empty() && !text.lines().all(|line| line.starts_with("```")) {
                take(first, &text)?;
            }
        }
        match is_row {
            true => grid.push(line),
            false if is_blank => {}
            false => take(number, &line)?,
        }
    }
    Ok(())
}

/// Lines end in LF, CR or both. One is cut just past the limit, or endless input would fill the memory.
fn lines(input: impl Read) -> impl Iterator<Item = io::Result<String>> {
    let decoded = DecodeReaderBytesBuilder::new().strip_bom(true).build(input);
    let (mut bytes, mut after_cr) = (BufReader::new(decoded).bytes(), false);
    let lines = std::iter::from_fn(move || {
        let mut line = Vec::new();
        for byte in bytes.by_ref() {
            let follows_cr = std::mem::replace(&mut after_cr, matches!(byte, Ok(b'\r')));
            match byte {
                Err(error) => return Some(Err(error)),
                Ok(b'\n') if follows_cr => {}
                Ok(b'\n' | b'\r') => return Some(Ok(line)),
                Ok(_) if line.len() > LONGEST_BOARD_TEXT => break,
                Ok(byte) => line.push(byte),
            }
        }
        (!line.is_empty()).then_some(Ok(line))
    });
    lines.map(|line| Ok(String::from_utf8_lossy(&line?).into_owned()))
}

pub fn four_moves(board: &Board) -> String {
    let slides = Direction::ALL.map(|direction| board.slide(direction));
    let status = if slides.iter().any(Option::is_some) {
        "open"
    } else {
        "over"
    };
    let results = slides.map(|slide| match slide {
        Some(slide) => format!("{}\t{}", slide.board(), slide.points()),
        None => "-\t0".to_owned(),
    });
    format!("{board}\t{status}\t{}", results.join("\t"))
}
