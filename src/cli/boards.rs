//! Subcommands that answer a question about each board that they are given.

use std::io::{self, BufRead, Write};

use super::{Failure, report};
use crate::{
    coach::{Coach, Level},
    rules::{Board, Direction, GameOptions},
    words,
};

#[derive(clap::Args)]
pub struct Boards {
    /// A board such as "2 4 0/0 0 0/0 0 2" [default: one board a line from standard input]
    #[arg(allow_hyphen_values = true)]
    board: Option<String>,
}

#[derive(clap::Args)]
pub struct Hint {
    #[command(flatten)]
    boards: Boards,
    /// Percent of new tiles that are 4s, 10 or 20 [default: 10]
    #[arg(long)]
    fours: Option<String>,
}

impl Hint {
    pub(super) fn run(self) -> Result<(), Failure> {
        let options = GameOptions {
            fours: self.fours,
            ..GameOptions::default()
        };
        let (fours, mut coach) = (options.setup()?.rules.fours, Coach::default());
        self.boards.answer_each(
            |board| match coach.best_move(board, fours, Level::default()) {
                // Scripts read this, so it is not among the words that get translated.
                Some(direction) => format!("{direction:?}").to_lowercase(),
                None => "none".to_owned(),
            },
        )
    }
}

impl Boards {
    /// Prints a line for each board. A bad line is reported, and the others are still answered.
    pub(super) fn answer_each(
        self,
        mut answer: impl FnMut(&Board) -> String,
    ) -> Result<(), Failure> {
        let mut out = io::stdout().lock();
        if let Some(typed) = self.board.filter(|typed| typed != "-") {
            return Ok(writeln!(out, "{}", answer(&typed.parse()?))?);
        }
        let mut outcome = Ok(());
        for (index, line) in io::stdin().lock().split(b'\n').enumerate() {
            let line = line?;
            let line = String::from_utf8_lossy(&line);
            if line.trim_start_matches('\u{feff}').trim().is_empty() {
                continue;
            }
            match line.parse() {
                Ok(board) => writeln!(out, "{}", answer(&board))?,
                Err(error) => {
                    report(words::on_line(error, index + 1));
                    outcome = Err(Failure::Reported);
                }
            }
        }
        outcome
    }
}

pub fn four_moves(board: &Board) -> String {
    let status = if board.is_over() { "over" } else { "open" };
    let results = Direction::ALL.map(|direction| match board.slide(direction) {
        Some(slide) => format!("{}\t{}", slide.board(), slide.points()),
        None => "-\t0".to_owned(),
    });
    format!("{board}\t{status}\t{}", results.join("\t"))
}
