//! `twenty48 replay`

use std::{
    io::{self, Write},
    path::PathBuf,
};

use super::{arguments::GameArguments, failure::Failure, records::read_record};
use crate::{
    record::Record,
    rules::{Direction, Game},
    storage::Timing,
};

#[derive(clap::Args)]
pub struct Replay {
    /// A file, a share code or link, or - for standard input
    #[arg(required_unless_present = "moves", conflicts_with_all = ["moves", "GameArguments"])]
    record: Option<PathBuf>,
    #[command(flatten)]
    game: GameArguments,
    /// Letters such as LRUD. Blocked moves are passed over, as in the window
    #[arg(long)]
    moves: Option<String>,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

impl Replay {
    pub fn run(self) -> Result<(), Failure> {
        if let Some(record) = &self.record {
            return Ok(print_end(&read_record(record)?, self.json)?);
        }
        let mut game = Game::new(self.game.setup()?);
        for direction in
            Direction::parse_all(&self.moves.unwrap_or_default()).map_err(Failure::of)?
        {
            game.play(direction);
        }
        Ok(print_end(&game.into(), self.json)?)
    }
}

fn print_end(record: &Record, as_json: bool) -> io::Result<()> {
    let game = &record.game;
    let board = game.board();
    let (score, moves) = (game.score(), game.moves().len());
    let won = board
        .values()
        .any(|tile| tile >= game.setup().rules.size.goal());
    let status = if board.is_over() { "over" } else { "playing" };
    let seed = game.setup().seed;
    let mut out = io::stdout().lock();
    if as_json {
        let mut end = serde_json::json!({
            "board": board.to_string(),
            "score": score,
            "moves": moves,
            "status": status,
            "won": won,
            "seed": seed.to_string(),
        });
        if let Some(timing) = Timing::of(record).filter(|timing| timing.played > 0) {
            end["time_ms"] = timing.played.into();
            end["splits_ms"] = serde_json::json!(timing.splits);
        }
        return writeln!(out, "{end}");
    }
    let won = if won { "yes" } else { "no" };
    writeln!(
        out,
        "board   {board}\nscore   {score}\nmoves   {moves}\nstatus  {status}\nwon     {won}\nseed    {seed}"
    )
}
