//! The `gameState` that the original 2048 keeps in a browser's local storage. It has no moves.

use serde::Deserialize;

use super::transcript::{Transcript, empty_board};
use crate::{
    record::{error::RecordError, json::first_value, unplayed::Unplayed},
    rules::{Board, notation::HIGHEST_TYPED_EXPONENT, options::OptionError},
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
    let size = grid.cells.len();
    for column in &grid.cells {
        empty_board(column.len(), size)?;
    }
    let value = |cell: usize| {
        grid.cells[cell % size][cell / size]
            .as_ref()
            .map_or(0, |tile| tile.value)
    };
    let numbers = Vec::from_iter((0..size * size).map(|cell| value(cell).to_string())).join(" ");
    let board = Board::parse(&numbers, HIGHEST_TYPED_EXPONENT)
        .map_err(|error| RecordError::Setup(OptionError::Board(error)))?;
    Transcript::new(board).finish()
}
