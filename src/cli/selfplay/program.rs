//! Someone else's program as the player: a board goes in on one line, and a move comes out on one.

use std::{
    io::{BufRead, BufReader, Read, Write},
    process::{Child, ChildStdin, ChildStdout, Command, Stdio},
    sync::{Arc, Mutex},
    thread,
    time::{Duration, Instant},
};

use crate::{
    cli::failure::Failure,
    rules::{Board, Direction, Game},
    text::Phrase,
};

/// A longer answer is no move, and might never end.
const LONGEST_ANSWER: u64 = 80;

#[derive(Clone, Copy)]
struct Question {
    seed: u64,
    board: Board,
    asked: Instant,
}

/// Reading a pipe has no time limit, so one thread has the pipes and another watches the process.
pub struct Process {
    child: Child,
    unanswered: Arc<Mutex<Option<Question>>>,
}

pub struct Pipes {
    input: ChildStdin,
    output: BufReader<ChildStdout>,
    unanswered: Arc<Mutex<Option<Question>>>,
}

/// With no shell between, so that ending the process ends the player.
pub fn start(command: &str) -> Result<(Process, Pipes), Failure> {
    let refusal = |cause: &dyn std::fmt::Display| {
        Failure::of(Phrase::verbatim(format_args!(
            "cannot start the player “{command}”: {cause}"
        )))
    };
    // There a backslash is part of a path.
    let words = shlex::split(&command.replace('\\', if cfg!(windows) { r"\\" } else { r"\" }))
        .ok_or_else(|| refusal(&"a quotation mark is not closed"))?;
    let (name, arguments) = words.split_first().ok_or_else(|| refusal(&"it is empty"))?;
    let mut child = (Command::new(name).args(arguments))
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()
        .map_err(|error| refusal(&error))?;
    let unanswered = Arc::default();
    let pipes = Pipes {
        input: child.stdin.take().expect("a pipe"),
        output: BufReader::new(child.stdout.take().expect("a pipe")),
        unanswered: Arc::clone(&unanswered),
    };
    Ok((Process { child, unanswered }, pipes))
}

impl Question {
    fn failure(self, what: &str) -> Failure {
        let Self { seed, board, .. } = self;
        Failure::of(Phrase::verbatim(format_args!(
            "seed {seed}, board {board}: the player {what}"
        )))
    }
}

impl Pipes {
    /// A legal move, in a game that is not over.
    pub fn ask(&mut self, game: &Game) -> Result<Direction, Failure> {
        let (seed, board) = (game.setup().seed, game.board());
        let question = Question {
            seed,
            board,
            asked: Instant::now(),
        };
        *self.unanswered.lock().expect("no thread panics") = Some(question);
        // A player that has ended may have said why, so its answer is still read.
        let _ = self.input.write_all(format!("{board}\n").as_bytes());
        let mut line = Vec::new();
        let length = (self.output.by_ref().take(LONGEST_ANSWER)).read_until(b'\n', &mut line);
        *self.unanswered.lock().expect("no thread panics") = None;
        if !length.is_ok_and(|length| length > 0) {
            return Err(question.failure("ended without an answer"));
        }
        let answer = String::from_utf8_lossy(&line);
        let answer =
            answer.trim_matches(|letter: char| letter.is_whitespace() || letter == '\u{feff}');
        let is_named = |way: &Direction| {
            [way.name(), &way.name()[..1]]
                .iter()
                .any(|name| answer.eq_ignore_ascii_case(name))
        };
        match Direction::ALL.into_iter().find(is_named) {
            Some(way) if board.slide(way).is_some() => Ok(way),
            Some(way) => Err(question.failure(&format!("chose {}, which is blocked", way.name()))),
            None => Err(question.failure(&format!(
                "answered “{answer}”, and not left, right, up or down"
            ))),
        }
    }
}

impl Process {
    pub fn check_time(&self, limit: Duration) -> Result<(), Failure> {
        match *self.unanswered.lock().expect("no thread panics") {
            Some(question) if question.asked.elapsed() > limit => Err(question.failure(&format!(
                "gave no answer in {} s. It must end each line and flush it. If it is slow, raise --timeout",
                limit.as_secs()
            ))),
            _ => Ok(()),
        }
    }

    /// Once its pipes are closed, a player may have something to save.
    pub fn wait(&mut self, limit: Duration) {
        let started = Instant::now();
        while matches!(self.child.try_wait(), Ok(None)) && started.elapsed() < limit {
            thread::sleep(Duration::from_millis(5));
        }
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        // An error means that it has ended.
        let _ = self.child.kill().and_then(|()| self.child.wait());
    }
}
