//! The `.game2048.json` files of andstatus/game2048: a head, and then an object for each move or tile.

use serde::Deserialize;

use super::transcript::{Transcript, filled, tile_at};
use crate::{
    record::{
        error::RecordError,
        json::json_error,
        unplayed::{Remark, Unplayed},
    },
    rules::{Board, Direction, Size, spawn::NewTile},
};

const TYPE: &str = "org.andstatus.game2048:GameRecord:";
const NEWEST_VERSION: u32 = 2;
/// A guess at a missing tile stands until that tile moves, so a few undos in a row multiply them.
const MOST_GUESSES: usize = 1000;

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
    score: Option<u64>,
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
    /// Where the first piece ends, or in a merge, the piece that the two make.
    destination: Option<Square>,
    merged: Option<Piece>,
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
    /// A slide, with the tiles that it moves or merges, and the cells that they end on.
    Slide(Direction, Vec<NewTile>, Vec<usize>),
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
    let (transcript, remark) = match transcribe(&steps, empty, last_board) {
        Some(whole) => {
            let is_half = whole.score > 0 && head.final_board.score == Some(whole.score / 2);
            (whole, is_half.then_some(Remark::HalfScore))
        }
        None => {
            let (start, moves) = taken_back(&steps, last_board);
            let end = transcribe(&steps[steps.len() - 2 * moves..], start, last_board);
            (
                end.ok_or(RecordError::EndsElsewhere)?,
                Some(Remark::OnlyLastMoves(moves)),
            )
        }
    };
    let mut record = transcript.finish()?;
    record.remark = remark;
    Ok(record)
}

/// Takes moves back from the last board until a step is missing. Gives the board there, and their number.
fn taken_back(steps: &[Step], last_board: Board) -> (Board, usize) {
    let before = |mut slid: Board, turn: &[Step]| {
        let [Step::Slide(direction, moved, ends), Step::Place(tile)] = turn else {
            return None;
        };
        let is_there =
            matches!(tile.exponent, 1 | 2) && slid.cells().get(tile.cell) == Some(&tile.exponent);
        is_there.then(|| slid.set(tile.cell, 0))?;
        let (mut board, emptied) = (slid, ends.iter().map(|&cell| NewTile { cell, exponent: 0 }));
        for NewTile { cell, exponent } in emptied.chain(moved.iter().copied()) {
            (cell < slid.cells().len() && exponent <= last_board.highest())
                .then(|| board.set(cell, exponent))?;
        }
        (slid_as_recorded(&board, *direction, moved)? == slid).then_some(board)
    };
    let boards = steps.rchunks(2).scan(last_board, |board, turn| {
        before(*board, turn).inspect(|&earlier| *board = earlier)
    });
    boards.zip(1..).last().unwrap_or((last_board, 0))
}

/// The board after a slide. `None` unless it moves or merges exactly these tiles.
fn slid_as_recorded(board: &Board, direction: Direction, moved: &[NewTile]) -> Option<Board> {
    let slide = board.slide(direction)?;
    let has_moved = |&(cell, exponent): &(usize, u8)| {
        usize::from(slide.destinations[cell]) != cell || slide.board.cells()[cell] != exponent
    };
    let tiles = Vec::from_iter(board.tiles().filter(has_moved));
    let agrees = tiles.len() == moved.len()
        && (moved.iter()).all(|tile| tiles.contains(&(tile.cell, tile.exponent)));
    agrees.then_some(slide.board)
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
        let end = |moved: &&PieceMove| {
            let square = (moved.destination.as_ref())
                .or(moved.merged.as_ref().map(|merged| &merged.square))?;
            Some(tile_at(board, square.x, square.y, 0).cell)
        };
        steps.push(Step::Slide(
            direction,
            pieces.map(tile).collect(),
            moved.iter().filter_map(end).collect(),
        ));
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
fn transcribe(steps: &[Step], start: Board, last_board: Board) -> Option<Transcript> {
    let mut transcript = Transcript::new(start);
    let mut unknown = unknown_tiles(steps, start, last_board)?.into_iter();
    for step in steps {
        match *step {
            Step::Slide(direction, ..) => transcript.slide(direction, 0).ok()?,
            Step::Place(tile) => transcript.place(tile).ok()?,
            Step::PlaceUnknown => transcript.place(unknown.next()?).ok()?,
        }
    }
    Some(transcript)
}

/// Tries every tile for each that is unknown, and drops a guess when a later step contradicts it.
fn unknown_tiles(steps: &[Step], start: Board, last_board: Board) -> Option<Vec<NewTile>> {
    let mut guesses = vec![(start, Vec::new())];
    for step in steps {
        match step {
            Step::Slide(direction, moved, _) => guesses.retain_mut(|(board, _)| {
                slid_as_recorded(board, *direction, moved)
                    .map(|slid| *board = slid)
                    .is_some()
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
