//! `twenty48 games` and `twenty48 export`

use std::io::{self, Write};

use serde_json::{Map, Value};

use super::{
    arguments::DataFolder,
    failure::{Failure, remark, report},
    records::print_record,
};
use crate::{
    platform::system::SystemClock,
    storage::{
        self, GameId, ReadError,
        listing::{COLUMNS, Row, stored_games, to_csv},
    },
    text::{Phrase, words},
};

/// The table shows this many of the columns, which fit a terminal.
const COLUMNS_OF_TABLE: usize = 9;

#[derive(clap::Args)]
pub struct Games {
    /// Print CSV, with more columns
    #[arg(long, conflicts_with = "json")]
    csv: bool,
    /// Print JSON, one line for each game
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    folder: DataFolder,
}

#[derive(clap::Args)]
pub struct Export {
    /// An id that `twenty48 games` lists [default: the game in play]
    #[arg(value_parser = game_id)]
    id: Option<GameId>,
    /// Print a share code, not JSON
    #[arg(long)]
    code: bool,
    #[command(flatten)]
    folder: DataFolder,
}

impl Games {
    pub fn run(self) -> Result<(), Failure> {
        let store = self.folder.store();
        let folder = store.folder().display();
        let games = stored_games(&store)
            .map_err(|error| Failure::of(about(&folder, ReadError::Store(error))))?;
        if games.is_empty() {
            remark(about(&folder, ReadError::Missing));
        }
        let (mut rows, mut outcome) = (Vec::new(), Ok(()));
        for (id, game) in games {
            match game {
                Ok(game) => rows.push(Row::new(id, &game, &SystemClock)),
                Err(error) => {
                    outcome = report(about(id, error)).map(|()| Err(Failure::Reported))?
                }
            }
        }
        let text = match (self.csv, self.json) {
            (true, _) => to_csv(rows),
            (_, true) => rows.into_iter().map(as_json).collect(),
            _ => as_table(&rows),
        };
        io::stdout().write_all(text.as_bytes())?;
        outcome
    }
}

impl Export {
    pub fn run(self) -> Result<(), Failure> {
        let store = self.folder.store();
        let saved = storage::read_game(&store, self.id).map_err(|error| {
            let path = self.id.map(|id| store.folder().join(id.key()));
            Failure::of(about(
                path.as_deref().unwrap_or(store.folder()).display(),
                error,
            ))
        })?;
        Ok(print_record(&saved.record, self.code)?)
    }
}

fn game_id(typed: &str) -> Result<GameId, &'static str> {
    (typed.trim().parse()).map_err(|_| "it is not an id that `twenty48 games` lists")
}

fn about(subject: impl std::fmt::Display, error: ReadError) -> Phrase {
    let caption = Phrase::verbatim(subject);
    words::Captioned {
        caption,
        value: error,
    }
    .into()
}

fn as_json(Row(values): Row) -> String {
    let fields = Map::from_iter(COLUMNS.map(String::from).into_iter().zip(values));
    format!("{}\n", Value::Object(fields))
}

fn as_table(rows: &[Row]) -> String {
    let heading = COLUMNS.map(String::from);
    let lines = Vec::from_iter([heading].into_iter().chain(rows.iter().map(Row::cells)));
    let widths: [usize; COLUMNS_OF_TABLE] = std::array::from_fn(|column| {
        lines
            .iter()
            .fold(0, |most, line| line[column].len().max(most))
    });
    let aligned = |line: &[String; COLUMNS.len()]| {
        let cells = line
            .iter()
            .zip(widths)
            .map(|(cell, width)| format!("{cell:width$}  "));
        String::from_iter(cells).trim_end().to_owned() + "\n"
    };
    lines.iter().map(aligned).collect()
}
