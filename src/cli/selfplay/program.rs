//! Someone else's program as the player: a board goes in on one line, and a move comes out on one.
//!
//! A pipe has no time limit, so one thread has the [`Pipes`], and another the [`Watch`] on the process.

use std::{
    fmt::Arguments,
    io::{BufRead, BufReader, Read, Write},
    process::{ChildStdin, ChildStdout},
    sync::{Arc, Mutex},
    thread,
    time::{Duration, Instant},
};

use serde_json::json;

use super::process::Process;
use crate::{
    cli::failure::{Failure, remark},
    rules::{Board, Direction, Game},
    text::Phrase,
};

/// A longer answer is no move, and might never end.
const LONGEST_ANSWER: u64 = 80;
/// A program that has ended gets this long for its last answer to be read.
const LAST_ANSWER_TIME: Duration = Duration::from_secs(1);

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
pub enum Protocol {
    /// Each line is a board
    Plain,
    /// Each line is JSON, with the board, the score and the legal moves. One more ends each game
    Json,
}

/// A line that the program has been sent, and has not read or answered yet.
#[derive(Clone, Copy)]
struct Question {
    seed: u64,
    board: Board,
    asked: Instant,
    /// The program's output has ended, so no answer can come.
    is_hopeless: bool,
}

pub struct Watch {
    process: Process,
    unanswered: Arc<Mutex<Option<Question>>>,
}

pub struct Pipes {
    protocol: Protocol,
    input: ChildStdin,
    output: BufReader<ChildStdout>,
    unanswered: Arc<Mutex<Option<Question>>>,
}

pub fn start(command: &str, protocol: Protocol) -> Result<(Watch, Pipes), Failure> {
    let mut process = Process::start(command).map_err(|cause| {
        Failure::of(Phrase::verbatim(format_args!(
            "cannot start the player “{command}”: {cause}"
        )))
    })?;
    let unanswered = Arc::default();
    let pipes = Pipes {
        protocol,
        input: process.0.stdin.take().expect("a pipe"),
        output: BufReader::new(process.0.stdout.take().expect("a pipe")),
        unanswered: Arc::clone(&unanswered),
    };
    Ok((
        Watch {
            process,
            unanswered,
        },
        pipes,
    ))
}

impl Question {
    fn failure(self, what: Arguments) -> Failure {
        let Self { seed, board, .. } = self;
        Failure::of(Phrase::verbatim(format_args!(
            "seed {seed}, board {board}: the player {what}"
        )))
    }
}

impl Pipes {
    /// A legal move, in a game that is not over.
    pub fn ask(&mut self, game: &Game) -> Result<Direction, Failure> {
        let (question, mut line) = (self.send(game, false), Vec::new());
        let length = (self.output.by_ref().take(LONGEST_ANSWER)).read_until(b'\n', &mut line);
        if !length.is_ok_and(|length| length > 0) {
            self.await_answer_to(Some(Question {
                is_hopeless: true,
                ..question
            }));
            // Only the watch can tell how the program ended, and it then ends the run.
            loop {
                thread::park();
            }
        }
        self.await_answer_to(None);
        let answer = String::from_utf8_lossy(&line);
        let answer = answer
            .trim_matches(|letter: char| letter.is_whitespace() || "\"\u{feff}".contains(letter));
        let is_named = |way: &Direction| {
            [way.name(), &way.name()[..1]]
                .iter()
                .any(|name| answer.eq_ignore_ascii_case(name))
        };
        match Direction::ALL.into_iter().find(is_named) {
            Some(way) if question.board.slide(way).is_some() => Ok(way),
            Some(way) => Err(question.failure(format_args!(
                "answered “{answer}”, and {} is blocked",
                way.name()
            ))),
            None => Err(question.failure(format_args!(
                "answered “{answer}”, and not left, right, up or down"
            ))),
        }
    }

    /// Tells the program how a game has ended, if its protocol has a line for that.
    pub fn end_game(&mut self, game: &Game) {
        if self.protocol == Protocol::Json {
            self.send(game, true);
            self.await_answer_to(None);
        }
    }

    fn send(&mut self, game: &Game, is_end: bool) -> Question {
        let (seed, board) = (game.setup().seed, game.board());
        let question = Question {
            seed,
            board,
            asked: Instant::now(),
            is_hopeless: false,
        };
        self.await_answer_to(Some(question));
        let line = match self.protocol {
            Protocol::Plain => board.to_string(),
            Protocol::Json => {
                let legal = (Direction::ALL.into_iter()).filter(|&way| board.slide(way).is_some());
                json!({
                    "board": board.to_string(),
                    "rows": Vec::from_iter(Vec::from_iter(board.values()).chunks(board.columns())),
                    "score": game.score(),
                    "moves": game.moves().len(),
                    "legal": Vec::from_iter(legal),
                    "end": is_end,
                })
                .to_string()
            }
        };
        // A player that has ended may have said why, so its answer is still read.
        let _ = self.input.write_all((line + "\n").as_bytes());
        question
    }

    fn await_answer_to(&self, question: Option<Question>) {
        *self.unanswered.lock().expect("no thread panics") = question;
    }
}

impl Watch {
    /// An error if the program has ended without its answer, or has taken longer than `limit` over it.
    pub fn check(&mut self, limit: Duration) -> Result<(), Failure> {
        let Some(question) = *self.unanswered.lock().expect("no thread panics") else {
            return Ok(());
        };
        let waited = question.asked.elapsed();
        let is_overdue = question.is_hopeless || waited > LAST_ANSWER_TIME;
        match is_overdue.then(|| self.process.status()).flatten() {
            Some(status) => Err(question.failure(format_args!("ended without an answer ({status})"))),
            None if waited <= limit => Ok(()),
            None if question.is_hopeless => Err(question.failure(format_args!("closed its output without an answer"))),
            None => Err(question.failure(format_args!(
                "gave no answer in {} s. Each board is one line, and so is each answer, which it must flush. If it is slow, raise --timeout",
                limit.as_secs()
            ))),
        }
    }

    /// Once its input has ended, a program may have something to save. It is stopped after `limit`.
    pub fn finish(mut self, limit: Duration) {
        match self.process.wait(limit) {
            Some(status) if status.success() => {}
            Some(status) => remark(Phrase::verbatim(format_args!(
                "The player failed after the last game ({status})."
            ))),
            None => remark(Phrase::verbatim(
                "The player was still running after the last game, and was stopped. If it needs longer to save, raise --timeout.",
            )),
        }
    }
}
