//! `twenty48 replay`

use std::{
    io::{self, BufWriter, Write},
    path::PathBuf,
};

use serde_json::json;

use super::{
    arguments::GameArguments,
    failure::Failure,
    records::{print_record, read_record},
};
use crate::{
    record::Record,
    rules::{Direction, Game, line::tile_value},
    storage::{Summary, Timing},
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
    /// Print a line for every move, and not the end
    #[arg(long)]
    each: bool,
    /// Print the game as a record
    #[arg(long = "record", conflicts_with_all = ["json", "each", "code"])]
    as_record: bool,
    /// Print the game as a share code
    #[arg(long, conflicts_with_all = ["json", "each"])]
    code: bool,
}

impl Replay {
    pub fn run(self) -> Result<(), Failure> {
        let record = match &self.record {
            Some(argument) => read_record(argument)?,
            None => self.typed_game()?.into(),
        };
        Ok(match (self.as_record || self.code, self.each) {
            (true, _) => print_record(&record, self.code),
            (_, true) => print_moves(&record, self.json),
            _ => print_end(&record, self.json),
        }?)
    }

    fn typed_game(&self) -> Result<Game, Failure> {
        let mut game = Game::new(self.game.setup()?);
        let letters = self.moves.as_deref().unwrap_or_default();
        for direction in Direction::parse_all(letters).map_err(Failure::of)? {
            game.play(direction);
        }
        Ok(game)
    }
}

fn print_moves(Record { game, times, .. }: &Record, as_json: bool) -> io::Result<()> {
    let (mut position, mut out) = (game.position_after(0), BufWriter::new(io::stdout().lock()));
    let mut times = times.of(game.moves()).into_iter();
    for (&played, number) in game.moves().iter().zip(1..) {
        let turn = position.play(played).expect("a record's moves are legal");
        let (board, score, tile) = (
            turn.before,
            position.score,
            tile_value(turn.new_tile.exponent),
        );
        let (row, column) = board.size().row_and_column(turn.new_tile.cell);
        let (row, column) = (row + 1, column + 1);
        if as_json {
            let line = json!({
                "move": number,
                "board": board.to_string(),
                "played": played,
                "tile": tile,
                "row": row,
                "column": column,
                "score": score,
                "time_ms": times.next(),
            });
            writeln!(out, "{line}")?;
        } else {
            writeln!(
                out,
                "{board}\t{}\t{tile}\t{row}\t{column}\t{score}",
                played.name()
            )?;
        }
    }
    out.flush()
}

fn print_end(record: &Record, as_json: bool) -> io::Result<()> {
    let game = &record.game;
    let board = game.board();
    let (score, moves) = (game.score(), game.moves().len());
    let won = Summary::of(record).is_won();
    let status = if board.is_over() { "over" } else { "playing" };
    let seed = game.setup().seed;
    let mut out = io::stdout().lock();
    if as_json {
        let mut end = json!({
            "board": board.to_string(),
            "score": score,
            "moves": moves,
            "status": status,
            "won": won,
            "seed": seed.to_string(),
        });
        if let Some(timing) = Timing::of(record).filter(|timing| timing.played > 0) {
            end["time_ms"] = timing.played.into();
            end["splits_ms"] = json!(timing.splits);
        }
        return writeln!(out, "{end}");
    }
    let won = if won { "yes" } else { "no" };
    writeln!(
        out,
        "board   {board}\nscore   {score}\nmoves   {moves}\nstatus  {status}\nwon     {won}\nseed    {seed}"
    )
}
