//! The `.game2048.json` files of andstatus/game2048: a head, and then an object for each move or tile.

use serde::Deserialize;

use super::transcript::Transcript;
use crate::{
    record::{error::RecordError, json::json_error, unplayed::Unplayed},
    rules::Direction,
};

const TYPE: &str = "org.andstatus.game2048:GameRecord:";
const NEWEST_VERSION: u32 = 2;

/// Its `score` is not read, since older files hold half of it.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Head {
    r#type: String,
    #[serde(alias = "finalPosition")]
    final_board: FinalBoard,
    #[serde(default)]
    players_moves: Vec<Ply>,
}

#[derive(Deserialize)]
struct FinalBoard {
    pieces: Vec<u8>,
}

#[derive(Deserialize)]
struct Ply {
    #[serde(alias = "moveEnum")]
    ply: Option<String>,
    #[serde(default)]
    moves: Vec<PieceMove>,
}

#[derive(Deserialize)]
struct PieceMove {
    #[serde(alias = "moveName")]
    r#move: String,
    first: Option<Piece>,
}

#[derive(Deserialize)]
struct Piece {
    piece: u8,
    square: Square,
}

#[derive(Deserialize)]
struct Square {
    x: usize,
    y: usize,
}

pub fn read(text: &str) -> Option<Result<Unplayed, RecordError>> {
    let start = text[..text.find(TYPE)?].find('{')?;
    Some(follow(&text[start..]))
}

fn follow(json: &str) -> Result<Unplayed, RecordError> {
    let mut objects = serde_json::Deserializer::from_str(json);
    let head = Head::deserialize(&mut objects).map_err(json_error)?;
    let version = head
        .r#type
        .strip_prefix(TYPE)
        .and_then(|number| number.parse::<u32>().ok());
    if version.is_none_or(|version| version > NEWEST_VERSION) {
        return Err(RecordError::NewerVersion);
    }
    let cells = head.final_board.pieces;
    let rows = cells.len().isqrt();
    let mut transcript = Transcript::new(rows, cells.len().div_ceil(rows.max(1)))?;
    for ply in head
        .players_moves
        .into_iter()
        .map(Ok)
        .chain(objects.into_iter())
    {
        let Ply { ply, moves } = ply.map_err(json_error)?;
        let is_named = |way: &Direction| Some(way.name()) == ply.as_deref();
        if let Some(direction) = Direction::ALL.into_iter().find(is_named) {
            transcript.slide(direction)?;
        }
        let placed = moves.into_iter().filter(|moved| moved.r#move == "place");
        for Piece { piece, square } in placed.filter_map(|placed| placed.first) {
            transcript.place(square.x, square.y, piece)?;
        }
    }
    // A file that ends between two objects is still well formed.
    match transcript.board().cells() == cells {
        true => transcript.finish(),
        false => Err(RecordError::EndsElsewhere),
    }
}
