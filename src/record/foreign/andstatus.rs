//! The `.game2048.json` files of andstatus/game2048: a head, and then an object for each move or tile.

use serde::Deserialize;

use super::transcript::{Transcript, filled, tile_at};
use crate::{
    record::{error::RecordError, json::json_error, unplayed::Unplayed},
    rules::{Board, Direction, Size, spawn::NewTile},
};

const TYPE: &str = "org.andstatus.game2048:GameRecord:";
const NEWEST_VERSION: u32 = 2;
/// A guess at a missing tile stands until that tile moves, so a few undos in a row multiply them.
const MOST_GUESSES: usize = 1000;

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
    second: Option<Piece>,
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

enum Step {
    /// With the tiles that it moves or merges.
    Slide(Direction, Vec<NewTile>),
    Place(NewTile),
    /// An undo drops the record of the tile that came before it.
    PlaceUnknown,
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
    let empty = Board::empty(Size::square_of(cells.len()).ok_or(RecordError::OtherRules)?);
    let (last_board, mut steps) = (filled(empty, cells.into_iter())?, Vec::new());
    for ply in (head.players_moves.into_iter().map(Ok)).chain(objects.into_iter()) {
        add_steps(ply.map_err(json_error)?, &empty, &mut steps);
    }
    transcribe(&steps, empty, last_board).map_or_else(
        || {
            let mut record = Transcript::new(last_board).finish()?;
            record.is_only_last_board = true;
            Ok(record)
        },
        Transcript::finish,
    )
}

fn add_steps(Ply { ply, moves }: Ply, board: &Board, steps: &mut Vec<Step>) {
    let tile = |Piece { piece, square }: &Piece| tile_at(board, square.x, square.y, *piece);
    let (placed, moved): (Vec<_>, Vec<_>) = moves.iter().partition(|moved| moved.r#move == "place");
    let is_named = |way: &Direction| Some(way.name()) == ply.as_deref();
    if let Some(direction) = Direction::ALL.into_iter().find(is_named) {
        if let Some(Step::Slide(..)) | None = steps.last() {
            steps.push(Step::PlaceUnknown);
        }
        let pieces = moved
            .iter()
            .flat_map(|moved| moved.first.iter().chain(&moved.second));
        steps.push(Step::Slide(direction, pieces.map(tile).collect()));
    }
    steps.extend(
        placed
            .iter()
            .flat_map(|placed| &placed.first)
            .map(tile)
            .map(Step::Place),
    );
}

/// `None` unless the steps lead to the last board.
fn transcribe(steps: &[Step], empty: Board, last_board: Board) -> Option<Transcript> {
    let mut transcript = Transcript::new(empty);
    let mut unknown = unknown_tiles(steps, empty, last_board)?.into_iter();
    for step in steps {
        match *step {
            Step::Slide(direction, _) => transcript.slide(direction, 0).ok()?,
            Step::Place(tile) => transcript.place(tile).ok()?,
            Step::PlaceUnknown => transcript.place(unknown.next()?).ok()?,
        }
    }
    Some(transcript)
}

/// Tries every tile for each that is unknown, and drops a guess when a later step contradicts it.
fn unknown_tiles(steps: &[Step], empty: Board, last_board: Board) -> Option<Vec<NewTile>> {
    let mut guesses = vec![(empty, Vec::new())];
    for step in steps {
        match step {
            Step::Slide(direction, moved) => guesses.retain_mut(|(board, _)| {
                let slide = board.slide(*direction).filter(|slide| {
                    let has_moved = |&(cell, exponent): &(usize, u8)| {
                        usize::from(slide.destinations[cell]) != cell
                            || slide.board.cells()[cell] != exponent
                    };
                    let tiles = Vec::from_iter(board.tiles().filter(has_moved));
                    tiles.len() == moved.len()
                        && moved
                            .iter()
                            .all(|tile| tiles.contains(&(tile.cell, tile.exponent)))
                });
                slide.map(|slide| *board = slide.board).is_some()
            }),
            Step::Place(tile) => guesses.retain_mut(|(board, _)| {
                let is_free =
                    board.cells().get(tile.cell) == Some(&0) && matches!(tile.exponent, 1 | 2);
                is_free.then(|| *board = board.with(*tile)).is_some()
            }),
            Step::PlaceUnknown => {
                for (board, tiles) in std::mem::take(&mut guesses) {
                    let cells = (0..board.cells().len()).filter(|&cell| board.cells()[cell] == 0);
                    let possible =
                        cells.flat_map(|cell| [1, 2].map(|exponent| NewTile { cell, exponent }));
                    guesses.extend(
                        possible.map(|tile| (board.with(tile), [&tiles[..], &[tile]].concat())),
                    );
                }
                guesses.truncate(MOST_GUESSES);
            }
        }
    }
    guesses
        .into_iter()
        .find(|&(board, _)| board == last_board)
        .map(|(_, tiles)| tiles)
}
