//! How well some games were played.

use std::{
    collections::BTreeMap,
    io::{self, Write},
};

use serde::Serialize;

use crate::rules::{Game, line::tile_value};

pub struct Outcome {
    score: u64,
    moves: usize,
    highest: u8,
    is_over: bool,
}

#[derive(Serialize)]
pub struct Report {
    games: usize,
    mean_score: f64,
    /// The standard error of the mean score, or `None` after only one game.
    standard_error: Option<f64>,
    moves: usize,
    seconds: f64,
    /// `None` if another program played, since its CPU time is not known.
    cpu_seconds: Option<f64>,
    /// Games that `--max-moves` stopped.
    unfinished: usize,
    first_seed: String,
    /// The share of games that reached each tile.
    reached: BTreeMap<u64, f64>,
}

impl Outcome {
    pub fn of(game: &Game) -> Self {
        Self {
            score: game.score(),
            moves: game.moves().len(),
            highest: game.board().highest(),
            is_over: game.board().is_over(),
        }
    }
}

impl Report {
    pub fn new(
        mut outcomes: Vec<Outcome>,
        first_seed: u64,
        seconds: f64,
        cpu_seconds: Option<f64>,
    ) -> Self {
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
            seconds,
            cpu_seconds,
            unfinished: outcomes.iter().filter(|game| !game.is_over).count(),
            first_seed: first_seed.to_string(),
            reached: tiles
                .map(|exponent| (tile_value(exponent), share(exponent)))
                .collect(),
        }
    }

    pub fn print(&self, out: &mut impl Write) -> io::Result<()> {
        let error = self
            .standard_error
            .map(|error| format!(" ± {error:.0}"))
            .unwrap_or_default();

        writeln!(
            out,
            "games       {} from seed {}, {} unfinished",
            self.games, self.first_seed, self.unfinished
        )?;
        writeln!(out, "mean score  {:.0}{error}", self.mean_score)?;
        writeln!(out, "moves       {}", self.moves)?;
        let rate = self.moves as f64 / self.seconds;
        writeln!(
            out,
            "time        {:.1} s, {rate:.0} moves a second",
            self.seconds
        )?;
        if let Some(seconds) = self.cpu_seconds {
            let micros = seconds * 1e6 / self.moves.max(1) as f64;
            writeln!(out, "CPU time    {seconds:.1} s, {micros:.0} µs a move")?;
        }
        (self.reached.iter())
            .try_for_each(|(tile, share)| writeln!(out, "{tile:<11} {:.1}%", share * 100.0))
    }
}
