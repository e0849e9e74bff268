//! Plays the games on threads, and keeps each as it ends.

use std::{
    io::{self, Write},
    num::NonZero,
    path::PathBuf,
    sync::{
        Arc, Mutex,
        mpsc::{self, Receiver, RecvTimeoutError},
    },
    thread::{self, available_parallelism},
    time::{Duration, Instant},
};

use cpu_time::ProcessTime;
use serde_json::json;

use super::{
    interrupt,
    program::{self, Pipes, Protocol, Watch},
    report::{Outcome, Report},
};
use crate::{
    cli::{
        arguments::{GameArguments, count},
        failure::Failure,
        progress::progress_bar,
    },
    coach::Strength,
    engine::{Engine, Level},
    platform::files::{unused_path, write_whole},
    record::Record,
    rules::{Direction, Game, Setup, line::tile_value},
    text::{Phrase, words},
};

/// How often a program's time is checked.
const CHECK_INTERVAL: Duration = Duration::from_millis(100);

#[derive(clap::Args)]
pub struct Selfplay {
    #[command(flatten)]
    game: GameArguments,
    /// How many games. Each has the seed after the one before
    #[arg(long, default_value = "1", value_parser = count, allow_negative_numbers = true)]
    games: NonZero<u32>,
    /// Who plays: the engine, which thinks for longer at each level, or a simulated person
    #[arg(long, value_enum, default_value = "standard")]
    level: LevelName,
    /// A program that plays in the coach's place: it reads a board on each line, and prints a move
    #[arg(long, value_name = "COMMAND", conflicts_with = "level")]
    player: Option<String>,
    /// What the program is sent
    #[arg(long, value_enum, default_value = "plain", requires = "player")]
    protocol: Protocol,
    /// The seconds that the program may take for a move, and to end after the last game
    #[arg(long, default_value = "10", value_parser = count, allow_negative_numbers = true, requires = "player")]
    timeout: NonZero<u32>,
    /// Print a line for every game as it ends, before the report
    #[arg(long)]
    each: bool,
    /// Keep each game as a record in this folder
    #[arg(long, value_name = "DIR")]
    records: Option<PathBuf>,
    /// At most one for each core [default: that many, or 1 with --player]
    #[arg(long, value_parser = count, allow_negative_numbers = true)]
    threads: Option<NonZero<u32>>,
    /// Stop a game after this many moves. On large boards it might never end
    #[arg(long, default_value = "1000000", value_parser = count, allow_negative_numbers = true)]
    max_moves: NonZero<u32>,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum LevelName {
    #[value(alias = "1")]
    Quick,
    #[value(alias = "2")]
    Fast,
    #[value(alias = "3")]
    Standard,
    /// Keeps a snake of tiles in a corner, and looks one move ahead
    Club,
    /// Looks one move ahead, with the engine's evaluation
    Expert,
}

enum Player {
    BuiltIn(Engine, LevelName),
    Program(Pipes),
}

impl LevelName {
    fn choose(self, engine: &mut Engine, game: &Game) -> Option<Direction> {
        let (board, fours) = (game.board(), game.setup().rules.fours);
        let level = match self {
            Self::Quick => Level::Quick,
            Self::Fast => Level::Fast,
            Self::Standard => Level::Standard,
            Self::Club => return Strength::Club.choose(engine, &board, fours),
            Self::Expert => return Strength::Expert.choose(engine, &board, fours),
        };
        engine.best_move(&board, fours, level.budget())
    }
}

type Played = Result<Game, Failure>;

impl Player {
    fn play(&mut self, setup: Setup, length: usize) -> Played {
        let mut game = Game::new(setup);
        while game.moves().len() < length && !game.board().is_over() {
            let direction = match self {
                Self::BuiltIn(engine, level) => level.choose(engine, &game),
                Self::Program(pipes) => Some(pipes.ask(&game)?),
            };
            let Some(direction) = direction else { break };
            game.play(direction);
        }
        if let Self::Program(pipes) = self {
            pipes.end_game(&game);
        }
        Ok(game)
    }
}

impl Selfplay {
    pub fn run(self) -> Result<(), Failure> {
        let (first, started, cpu) = (self.game.setup()?, Instant::now(), ProcessTime::now());
        let limit = Duration::from_secs(self.timeout.get().into());
        interrupt::listen();
        let (mut watches, played) = self.start(first)?;
        let (bar, mut outcomes) = (progress_bar(self.games.get().into()), Vec::new());
        let mut keep = |game: Game| {
            outcomes.push(Outcome::of(&game));
            bar.inc(1);
            self.save(&game)?;
            match self.each {
                true => Ok(bar.suspend(|| self.print_line(&game))?),
                false => Ok(()),
            }
        };
        let ending = collect(&played, &mut watches, limit, &mut keep);
        bar.finish_and_clear();
        let cpu_seconds = self.player.is_none().then(|| cpu.elapsed().as_secs_f64());
        if !outcomes.is_empty() {
            let report = Report::new(
                outcomes,
                first.seed,
                started.elapsed().as_secs_f64(),
                cpu_seconds,
            );
            let printed = match self.json {
                true => writeln!(io::stdout(), "{}", json!(report)),
                false => report.print(&mut io::stdout().lock()),
            };
            // A failed player matters more than a closed pipe.
            printed.or_else(|error| if ending.is_ok() { Err(error) } else { Ok(()) })?;
        }
        ending?;
        watches.into_iter().for_each(|watch| watch.finish(limit));
        Ok(())
    }

    /// The threads are never joined, since one may wait for ever for a program.
    fn start(&self, first: Setup) -> Result<(Vec<Watch>, Receiver<Played>), Failure> {
        let cores = available_parallelism().map_or(1, NonZero::get);
        let usual = if self.player.is_some() { 1 } else { cores };
        let threads = (self.threads).map_or(usual, |most| cores.min(most.get() as usize));
        let numbers = Arc::new(Mutex::new(0..self.games.get()));
        // With a bound, a slow disk or reader holds the players back, and games do not fill the memory.
        let (mut watches, (sender, played)) = (Vec::new(), mpsc::sync_channel(threads));
        for _ in 0..threads.min(self.games.get() as usize) {
            let mut player = match &self.player {
                None => Player::BuiltIn(Engine::default(), self.level),
                Some(command) => {
                    let (watch, pipes) = program::start(command, self.protocol)?;
                    watches.push(watch);
                    Player::Program(pipes)
                }
            };
            let (numbers, sender, length) = (numbers.clone(), sender.clone(), self.max_moves.get());
            thread::Builder::new().spawn(move || {
                std::iter::from_fn(|| numbers.lock().ok()?.next()).all(|number| {
                    let seed = first.seed.wrapping_add(number.into());
                    let game = player.play(Setup { seed, ..first }, length as usize);
                    let goes_on = game.is_ok();
                    sender.send(game).is_ok() && goes_on
                })
            })?;
        }
        Ok((watches, played))
    }

    fn save(&self, game: &Game) -> Result<(), Failure> {
        let Some(folder) = &self.records else {
            return Ok(());
        };
        let mut record = Record::from(game.clone());
        record.marks.coach = true;
        unused_path(folder, &format!("{}.json", game.setup().seed))
            .and_then(|path| write_whole(&path, &record.to_json()))
            .map_err(|error| {
                let error = Phrase::verbatim(format_args!("{}: {error}", folder.display()));
                Failure::of(words::file_not_saved(error))
            })
    }

    fn print_line(&self, game: &Game) -> io::Result<()> {
        let (seed, score, board) = (game.setup().seed, game.score(), game.board());
        let tile = tile_value(board.highest());
        if !self.json {
            return writeln!(io::stdout(), "{seed}\t{score}\t{tile}\t{board}");
        }
        let line = json!({
            "seed": seed.to_string(),
            "score": score,
            "largest_tile": tile,
            "board": board.to_string(),
            "moves": game.moves().len(),
        });
        writeln!(io::stdout(), "{line}")
    }
}

/// Keeps each game as it ends, until the last game, the first failure or a Ctrl+C. Games that had ended by
/// then are still kept.
fn collect(
    played: &Receiver<Played>,
    watches: &mut [Watch],
    limit: Duration,
    keep: &mut impl FnMut(Game) -> Result<(), Failure>,
) -> Result<(), Failure> {
    let failure = loop {
        match played.recv_timeout(CHECK_INTERVAL) {
            Ok(Ok(game)) => keep(game)?,
            Ok(Err(failure)) => break failure,
            Err(RecvTimeoutError::Timeout) => {}
            Err(RecvTimeoutError::Disconnected) => return Ok(()),
        }
        if interrupt::has_come() {
            break Failure::of(Phrase::verbatim("the run was interrupted"));
        }
        if let Some(failure) = (watches.iter_mut()).find_map(|watch| watch.check(limit).err()) {
            break failure;
        }
    };
    played
        .try_iter()
        .take(watches.len())
        .flatten()
        .try_for_each(keep)?;
    Err(failure)
}
