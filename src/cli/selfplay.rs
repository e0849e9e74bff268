//! `twenty48 selfplay`

use std::{
    io::{self, Write},
    num::NonZero,
    sync::Mutex,
    thread::{self, available_parallelism},
};

use cpu_time::ProcessTime;
use serde::Serialize;

use super::{
    arguments::{GameArguments, count},
    failure::Failure,
    progress::progress_bar,
};
use crate::{
    engine::{Engine, Level},
    rules::{Setup, line::tile_value},
};

#[derive(clap::Args)]
pub struct Selfplay {
    #[command(flatten)]
    game: GameArguments,
    /// How many games. Each has the seed after the one before
    #[arg(long, default_value = "1", value_parser = count, allow_negative_numbers = true)]
    games: NonZero<u32>,
    /// How long the coach thinks about a move
    #[arg(long, value_enum, default_value = "standard")]
    level: LevelName,
    /// At most one for each core [default: that many]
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
    #[value(alias = "4")]
    Strong,
}

impl From<LevelName> for Level {
    fn from(name: LevelName) -> Self {
        match name {
            LevelName::Quick => Self::Quick,
            LevelName::Fast => Self::Fast,
            LevelName::Standard => Self::Standard,
            LevelName::Strong => Self::Strong,
        }
    }
}

struct Outcome {
    score: u64,
    moves: usize,
    highest: u8,
    is_over: bool,
}

#[derive(Serialize)]
struct Report {
    games: usize,
    mean_score: f64,
    /// Of the mean. One game has none.
    standard_error: Option<f64>,
    moves: usize,
    cpu_seconds: f64,
    /// Games that `--max-moves` stopped.
    unfinished: usize,
    first_seed: String,
    /// The share of games that reached each tile.
    reached: std::collections::BTreeMap<u64, f64>,
}

impl Selfplay {
    pub fn run(self) -> Result<(), Failure> {
        let (first, started) = (self.game.setup()?, ProcessTime::now());
        let bar = progress_bar(self.games.get().into());
        let play = |engine: &mut Engine, number: u32| {
            let seed = first.seed.wrapping_add(number.into());
            let game = engine.play_game(
                Setup { seed, ..first },
                self.level.into(),
                self.max_moves.get() as usize,
            );
            bar.inc(1);
            Outcome {
                score: game.score(),
                moves: game.moves().len(),
                highest: game.board().highest(),
                is_over: game.board().is_over(),
            }
        };
        let cores = available_parallelism().map_or(1, NonZero::get);
        let threads = self
            .threads
            .map_or(cores, |most| cores.min(most.get() as usize));
        let (numbers, outcomes) = (Mutex::new(0..self.games.get()), Mutex::new(Vec::new()));
        let work = || {
            let (mut engine, next) = (Engine::default(), || numbers.lock().ok()?.next());
            let played =
                Vec::from_iter(std::iter::from_fn(next).map(|number| play(&mut engine, number)));
            outcomes.lock().expect("no thread panics").extend(played);
        };
        thread::scope(|scope| {
            // This thread works too, so the run ends even where no other can be started.
            (1..threads).for_each(|_| _ = thread::Builder::new().spawn_scoped(scope, work));
            work();
        });
        let outcomes = outcomes.into_inner().expect("no thread panics");
        bar.finish_and_clear();
        let report = Report::new(outcomes, first.seed, started.elapsed().as_secs_f64());
        let mut out = io::stdout().lock();
        Ok(match self.json {
            true => writeln!(out, "{}", serde_json::json!(report)),
            false => report.print(&mut out),
        }?)
    }
}

impl Report {
    fn new(mut outcomes: Vec<Outcome>, first_seed: u64, cpu_seconds: f64) -> Self {
        // Sums of floats depend on their order, and threads finish in any.
        outcomes.sort_by_key(|game| game.score);
        let games = outcomes.len() as f64;
        let scores = || outcomes.iter().map(|game| game.score as f64);
        let mean_score = scores().sum::<f64>() / games;
        let squares: f64 = scores().map(|score| (score - mean_score).powi(2)).sum();
        let top = outcomes.iter().map(|game| game.highest).max().unwrap_or(1);
        let share = |exponent: u8| {
            outcomes
                .iter()
                .filter(|game| game.highest >= exponent)
                .count() as f64
                / games
        };
        let tiles = top.saturating_sub(2).clamp(1, 11)..=top.max(15);
        Self {
            games: outcomes.len(),
            mean_score,
            standard_error: (games > 1.0).then(|| (squares / (games - 1.0) / games).sqrt()),
            moves: outcomes.iter().map(|game| game.moves).sum(),
            cpu_seconds,
            unfinished: outcomes.iter().filter(|game| !game.is_over).count(),
            first_seed: first_seed.to_string(),
            reached: tiles
                .map(|exponent| (tile_value(exponent), share(exponent)))
                .collect(),
        }
    }

    fn print(&self, out: &mut impl Write) -> io::Result<()> {
        let error = self
            .standard_error
            .map(|error| format!(" ± {error:.0}"))
            .unwrap_or_default();
        let micros = self.cpu_seconds * 1e6 / self.moves.max(1) as f64;
        writeln!(
            out,
            "games       {} from seed {}, {} unfinished",
            self.games, self.first_seed, self.unfinished
        )?;
        writeln!(out, "mean score  {:.0}{error}", self.mean_score)?;
        writeln!(out, "moves       {}", self.moves)?;
        writeln!(
            out,
            "CPU time    {:.1} s, {micros:.0} µs a move",
            self.cpu_seconds
        )?;
        (self.reached.iter())
            .try_for_each(|(tile, share)| writeln!(out, "{tile:<11} {:.1}%", share * 100.0))
    }
}
