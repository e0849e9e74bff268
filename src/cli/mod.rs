//! The command line. Results go to standard output, and errors to standard error.

mod boards;
mod parallel;
mod records;
mod replay;
mod review;
mod selfplay;

use std::{
    io::{self, Write},
    path::PathBuf,
    process::ExitCode,
};

use clap::{Parser, Subcommand};

use crate::rules::{GameOptions, InputError};

/// 2048: slide the tiles, and merge equal ones. With no command, opens the game's window.
#[derive(Parser)]
#[command(name = "twenty48", version, args_conflicts_with_subcommands = true)]
struct Arguments {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    game: GameOptions,
    /// Where games are saved [default: the platform's data folder]
    #[arg(long, value_name = "DIR")]
    data_dir: Option<PathBuf>,
    /// Someone's game to look at: a file, a share code or a link
    #[arg(long, value_name = "RECORD")]
    open: Option<PathBuf>,
}

#[derive(Subcommand)]
enum Command {
    /// Print the result of each of a board's four moves, separated by tabs
    Moves(boards::Boards),
    /// Play a record or a list of moves, and show the end
    Replay(replay::Replay),
    /// Print the saved game in play, as a record or a share code
    Export(records::Export),
    /// Print the coach's move for a board: left, right, up, down or none
    Hint(boards::Hint),
    /// Let the coach play games, and report
    Selfplay(selfplay::Selfplay),
    /// Find the moves that mattered in a game
    Review(review::ReviewCommand),
}

#[derive(Debug, thiserror::Error)]
enum Failure {
    #[error(transparent)]
    Input(#[from] InputError),
    #[error(transparent)]
    Io(#[from] io::Error),
    #[error("{0}")]
    Other(String),
    /// The cause is on standard error already.
    #[error("")]
    Reported,
}

pub fn run() -> ExitCode {
    let arguments = Arguments::parse();
    let outcome = match arguments.command {
        None => open_window(&arguments),
        Some(Command::Moves(boards)) => boards.answer_each(boards::four_moves),
        Some(Command::Replay(replay)) => replay.run(),
        Some(Command::Export(export)) => export.run(),
        Some(Command::Hint(hint)) => hint.run(),
        Some(Command::Selfplay(selfplay)) => selfplay.run(),
        Some(Command::Review(review)) => review.run(),
    };
    match outcome {
        Ok(()) => ExitCode::SUCCESS,
        // A reader such as `head` has all that it wanted.
        Err(Failure::Io(error)) if error.kind() == io::ErrorKind::BrokenPipe => ExitCode::SUCCESS,
        Err(Failure::Reported) => ExitCode::FAILURE,
        Err(failure) => {
            report(failure);
            ExitCode::FAILURE
        }
    }
}

fn report(problem: impl std::fmt::Display) {
    // With standard error closed there is nobody left to tell.
    let _ = writeln!(io::stderr(), "error: {problem}");
}

#[cfg(feature = "window")]
fn open_window(arguments: &Arguments) -> Result<(), Failure> {
    let setup = arguments.game.setup_if_given()?;
    let shared = arguments
        .open
        .as_deref()
        .map(records::read_argument)
        .transpose()?;
    let store = crate::platform::files::FileStore::new(arguments.data_dir.clone());
    crate::platform::native::open_window(setup, shared, store).map_err(Failure::Other)
}

#[cfg(not(feature = "window"))]
fn open_window(arguments: &Arguments) -> Result<(), Failure> {
    arguments.game.setup_if_given()?;
    Err(Failure::Other(crate::words::BUILT_WITHOUT_WINDOW.into()))
}
