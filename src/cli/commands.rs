//! The list of commands, and running one.

use std::{io, process::ExitCode};

use clap::{CommandFactory, Parser, Subcommand};

use super::{
    advice, backups, boards,
    failure::{Failure, report},
    games, replay, review, selfplay, window,
};
use crate::text::Phrase;

/// 2048: slide the tiles, and merge equal ones. With no command, opens the game's window.
#[derive(Parser)]
#[command(name = "twenty48", version, args_conflicts_with_subcommands = true)]
struct Arguments {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    window: window::OpenWindow,
}

#[derive(Subcommand)]
enum Command {
    /// Print the result of each of a board's four moves, separated by tabs
    Moves(boards::Boards),
    /// Play a record or a list of moves, and show the end
    Replay(replay::Replay),
    /// List the saved games
    Games(games::Games),
    /// Print a saved game, as a record or a share code
    Export(games::Export),
    /// Print a backup of every game, best score, streak and setting
    Backup(backups::BackupCommand),
    /// Merge a backup into the saved games
    Restore(backups::RestoreCommand),
    /// Print the coach's move for a board: left, right, up, down or none
    Hint(advice::Hint),
    /// Rank a board's moves, each with its chance, a grade and a reason
    #[command(alias = "analyze")]
    Analyse(advice::Analyse),
    /// Let the coach or your own program play games, and report
    Selfplay(selfplay::Selfplay),
    /// Find where games were lost, the other moves that mattered, and their habit
    Review(review::ReviewCommand),
}

pub fn run() -> ExitCode {
    #[cfg(all(windows, feature = "window"))]
    crate::platform::native::console::join_parents_console();
    let arguments = Arguments::parse();
    if arguments.window.has_mistyped_command() {
        // Where no file can stand there, clap exits with its guess at what was meant.
        Arguments::command()
            .mut_arg("file", |file| file.long("file"))
            .get_matches();
    }
    let outcome = match arguments.command {
        None => arguments.window.run(),
        Some(Command::Moves(boards)) => boards.answer_each(boards::four_moves),
        Some(Command::Replay(replay)) => replay.run(),
        Some(Command::Games(games)) => games.run(),
        Some(Command::Export(export)) => export.run(),
        Some(Command::Backup(backup)) => backup.run(),
        Some(Command::Restore(restore)) => restore.run(),
        Some(Command::Hint(hint)) => hint.run(),
        Some(Command::Analyse(analyse)) => analyse.run(),
        Some(Command::Selfplay(selfplay)) => selfplay.run(),
        Some(Command::Review(review)) => review.run(),
    };
    // With standard error closed there is nobody left to tell.
    let _ = match outcome {
        Ok(()) => return ExitCode::SUCCESS,
        // A reader such as `head` has all that it wanted.
        Err(Failure::Io(error)) if error.kind() == io::ErrorKind::BrokenPipe => {
            return ExitCode::SUCCESS;
        }
        Err(Failure::Io(error)) => report(Phrase::verbatim(error)),
        Err(Failure::Problem(problem)) => report(problem),
        Err(Failure::Reported) => Ok(()),
    };
    ExitCode::FAILURE
}
