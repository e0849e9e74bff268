//! Subcommands that answer a question about each board that they are given.

use std::io::{self, BufReader, Read, Write};

use encoding_rs_io::DecodeReaderBytesBuilder;

use super::failure::{Failure, report};
use crate::{
    rules::{Board, Direction},
    text::{Phrase, words},
};

/// Far more than any board takes. Input with no line ends would otherwise fill the memory.
const LONGEST_LINE: usize = 1 << 16;

#[derive(clap::Args)]
pub struct Boards {
    /// A board such as "2 4 0/0 0 0/0 0 2" [default: one board a line from standard input]
    #[arg(allow_hyphen_values = true)]
    board: Option<String>,
}

impl Boards {
    /// Prints an answer for each board. A bad line is reported, and the others are still answered.
    pub fn answer_each(self, mut answer: impl FnMut(&Board) -> String) -> Result<(), Failure> {
        let mut out = io::stdout().lock();
        if let Some(typed) = self.board.filter(|typed| typed != "-") {
            return Ok(writeln!(
                out,
                "{}",
                answer(&typed.parse().map_err(Failure::of)?)
            )?);
        }
        let mut outcome = Ok(());
        for (line, number) in lines(io::stdin()).zip(1usize..) {
            let (line, place) = (line?, Phrase::verbatim(number));
            if line.len() > LONGEST_LINE {
                return Err(Failure::of(words::line_too_long(place)));
            }
            match String::from_utf8_lossy(&line).parse() {
                Ok(board) => writeln!(out, "{}", answer(&board))?,
                Err(_) if line.trim_ascii().is_empty() => {}
                Err(error) => {
                    // With nobody reading the errors, an endless input must not go on for ever.
                    report(words::OnLine { line: place, error }).map_err(|_| Failure::Reported)?;
                    outcome = Err(Failure::Reported);
                }
            }
        }
        outcome
    }
}

/// UTF-8 or UTF-16, with lines that end in LF, CR or both. A line is cut just past the limit.
fn lines(input: impl Read) -> impl Iterator<Item = io::Result<Vec<u8>>> {
    let decoded = DecodeReaderBytesBuilder::new().strip_bom(true).build(input);
    let (mut bytes, mut after_cr) = (BufReader::new(decoded).bytes(), false);
    std::iter::from_fn(move || {
        let mut line = Vec::new();
        for byte in bytes.by_ref() {
            let follows_cr = std::mem::replace(&mut after_cr, matches!(byte, Ok(b'\r')));
            match byte {
                Err(error) => return Some(Err(error)),
                Ok(b'\n') if follows_cr => {}
                Ok(b'\n' | b'\r') => return Some(Ok(line)),
                Ok(_) if line.len() > LONGEST_LINE => break,
                Ok(byte) => line.push(byte),
            }
        }
        (!line.is_empty()).then_some(Ok(line))
    })
}

pub fn four_moves(board: &Board) -> String {
    let status = if board.is_over() { "over" } else { "open" };
    let results = Direction::ALL.map(|direction| match board.slide(direction) {
        Some(slide) => format!("{}\t{}", slide.board(), slide.points()),
        None => "-\t0".to_owned(),
    });
    format!("{board}\t{status}\t{}", results.join("\t"))
}
