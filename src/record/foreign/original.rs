//! The `gameState` that the original 2048 keeps in a browser's local storage. It has no moves.

use serde::Deserialize;

use super::transcript::{Transcript, empty_board};
use crate::{
    record::{error::RecordError, json::first_value, unplayed::Unplayed},
    rules::{notation::Reading, options::OptionError},
};

#[derive(Deserialize)]
struct State {
    grid: Grid,
}

#[derive(Deserialize)]
struct Grid {
    /// Column by column.
    cells: Vec<Vec<Option<Tile>>>,
}

#[derive(Deserialize)]
struct Tile {
    value: u64,
}

pub fn read(text: &str) -> Option<Result<Unplayed, RecordError>> {
    // A browser's console prints it as a string, with its quotes escaped.
    let text = text.contains("grid").then(|| text.replace('\\', ""))?;
    let start = text[..text.find("\"grid\"")?].rfind('{')?;
    (text.contains("\"cells\"")).then(|| first_value(&text[start..]).and_then(board_of))
}

fn board_of(State { grid }: State) -> Result<Unplayed, RecordError> {
    let rows = grid.cells.iter().map(Vec::len).max().unwrap_or(0);
    empty_board(rows, grid.cells.len())?;
    let row = |row: usize| {
        let cells = grid.cells.iter().filter_map(|column| column.get(row));
        Vec::from_iter(cells.map(|cell| cell.as_ref().map_or(0, |tile| tile.value).to_string()))
            .join(" ")
    };
    let numbers = Vec::from_iter((0..rows).map(row)).join("/");
    let reading =
        Reading::of(&numbers).map_err(|error| RecordError::Setup(OptionError::Board(error)))?;
    Transcript::new(reading.board).finish()
}
