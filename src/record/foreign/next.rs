//! The replays of 2048next: bytes that end with their checksum, as they are or in base64 after a header.

use base64::{Engine, prelude::BASE64_STANDARD as BASE64};

use super::transcript::{Transcript, empty_board, filled};
use crate::{
    record::{error::RecordError, imported_text::ImportedText, unplayed::Unplayed},
    rules::{Board, Direction, Direction::*, spawn::NewTile},
};

const HEADER: &str = "REPLAY_v1RPL_B64_";

const HAS_START_TIME: u8 = 1;
const HAS_WIDE_TILES: u8 = 1 << 3;

// A lower tag is a move and its tile.
const UNDO: u8 = 0x80;
const UNDO_SEVERAL: u8 = 0x81;
const BOARD: u8 = 0x82;
const EXTENSION: u8 = 0x83;
const END: u8 = 0x84;
const WIDE_MOVE: u8 = 0x85;

const UNKNOWN_TIME: u32 = u32::MAX;
const MODE: u64 = 1;
const RULE_SET: u64 = 2;
const LARGER_NEW_TILE: u64 = 8;

/// How the name of the mode with 20% fours begins, and those of the modes whose rules we do not have.
const MODE_WITH_MORE_FOURS: &str = "spawn80_";
const OTHER_MODES: [&str; 7] = [
    "spawn", "dirlock", "obstacle", "stone", "item", "combo", "diag",
];

/// The part of a replay that is still to be read.
struct Bytes<'a>(&'a [u8]);

pub fn read(ImportedText { bytes, text }: &ImportedText) -> Option<Result<Unplayed, RecordError>> {
    let bytes = match bytes.starts_with(b"RPL1") {
        true => bytes.to_vec(),
        false => decoded(text.split_once(HEADER)?.1),
    };
    Some(
        checked(&bytes)
            .ok_or(RecordError::CodeAltered)
            .and_then(|bytes| follow(Bytes(bytes))),
    )
}

fn decoded(body: &str) -> Vec<u8> {
    let signs = body.bytes().filter(|sign| !sign.is_ascii_whitespace());
    let mut digits = Vec::from_iter(
        signs.take_while(|sign| sign.is_ascii_alphanumeric() || b"+/".contains(sign)),
    );
    digits.resize(digits.len().next_multiple_of(4), b'A');
    BASE64.decode(digits).unwrap_or_default()
}

/// The bytes up to where their checksum follows, so that words after it do no harm.
fn checked(bytes: &[u8]) -> Option<&[u8]> {
    let mut hasher = crc32fast::Hasher::new();
    let last = bytes.windows(5).position(|next| {
        hasher.update(&next[..1]);
        next[1..] == hasher.clone().finalize().to_le_bytes()
    })?;
    Some(&bytes[..=last])
}

fn follow(mut bytes: Bytes) -> Result<Unplayed, RecordError> {
    let &[b'R', b'P', b'L', b'1', sides, flags, opening_tiles] = bytes.take(7)? else {
        return Err(RecordError::NewerVersion);
    };
    let empty = empty_board((sides >> 4).into(), (sides & 15).into())?;
    if flags & HAS_START_TIME != 0 {
        bytes.number()?;
    }
    let opening = (0..opening_tiles).map(|_| match flags & HAS_WIDE_TILES {
        0 => bytes
            .byte()
            .map(|byte| new_tile((byte & 15).into(), byte >> 4)),
        _ => bytes
            .number()
            .map(|number| new_tile(number >> 1, number as u8)),
    });
    let mut opening = opening.collect::<Result<Vec<NewTile>, _>>()?;
    // The boards that the file says were on show, by the number of moves before them.
    let mut boards: Vec<(usize, Board)> = Vec::new();
    let (mut plies, mut fours) = (Vec::new(), None);
    while !bytes.0.is_empty() {
        match bytes.byte()? {
            BOARD => boards.push((plies.len(), bytes.board(empty)?)),
            EXTENSION => fours = bytes.extension()?.or(fours),
            END => break,
            tag @ (UNDO | UNDO_SEVERAL) => {
                let count = if tag == UNDO { 1 } else { bytes.number()? };
                plies.truncate((plies.len() as u64).saturating_sub(count) as usize);
                boards.truncate(boards.partition_point(|&(moves, _)| moves <= plies.len()));
                bytes.number()?;
            }
            tag => plies.push(bytes.ply(tag)?),
        }
    }
    let set_up = boards.iter().take_while(|&&(moves, _)| moves == 0).last();
    let mut transcript = Transcript::new(match set_up {
        Some(&(_, board)) if opening.is_empty() => board,
        _ if opening.len() > 2 => {
            let tiles = std::mem::take(&mut opening);
            let exponent = |cell| {
                tiles
                    .iter()
                    .find(|tile| tile.cell == cell)
                    .map_or(0, |tile| tile.exponent)
            };
            filled(empty, (0..).map(exponent))?
        }
        _ => empty,
    });
    transcript.fours = fours.unwrap_or(transcript.fours);
    opening
        .into_iter()
        .try_for_each(|tile| transcript.place(tile))?;
    let mut boards = boards.iter().filter(|&&(moves, _)| moves > 0).peekable();
    for (&(direction, tile, millis), played) in plies.iter().zip(1..) {
        transcript.slide(direction, millis)?;
        transcript.place(tile)?;
        while let Some(&(_, board)) = boards.next_if(|&&(moves, _)| moves == played) {
            (board == transcript.board())
                .then_some(())
                .ok_or(RecordError::EndsElsewhere)?;
        }
    }
    transcript.finish()
}

/// The lowest bit says that it is a 4.
fn new_tile(cell: u64, bits: u8) -> NewTile {
    NewTile {
        cell: cell.try_into().unwrap_or(usize::MAX),
        exponent: 1 + (bits & 1),
    }
}

impl<'a> Bytes<'a> {
    fn take(&mut self, count: usize) -> Result<&'a [u8], RecordError> {
        self.0.split_off(..count).ok_or(RecordError::JsonCutOff)
    }

    fn byte(&mut self) -> Result<u8, RecordError> {
        Ok(self.take(1)?[0])
    }

    fn number(&mut self) -> Result<u64, RecordError> {
        leb128::read::unsigned(&mut self.0).map_err(|_| RecordError::JsonCutOff)
    }

    fn ply(&mut self, tag: u8) -> Result<(Direction, NewTile, u32), RecordError> {
        let (way, tile) = match tag {
            ..UNDO => (tag & 3, new_tile((tag >> 2 & 15).into(), tag >> 6)),
            WIDE_MOVE => (self.byte()?, new_tile(self.number()?, self.byte()?)),
            _ => return Err(RecordError::NewerVersion),
        };
        let millis = u32::try_from(self.number()?)
            .ok()
            .filter(|&millis| millis != UNKNOWN_TIME);
        let direction = [Up, Right, Down, Left].get(usize::from(way)).copied();
        Ok((
            direction.ok_or(RecordError::OtherRules)?,
            tile,
            millis.unwrap_or(0),
        ))
    }

    /// Five bits a cell, from the lowest.
    fn board(&mut self, empty: Board) -> Result<Board, RecordError> {
        let packed = self.take((empty.cells().len() * 5).div_ceil(8))?;
        let bit = |place: usize| packed[place / 8] >> (place % 8) & 1;
        let exponent = |cell: usize| (0..5).map(|place| bit(cell * 5 + place) << place).sum();
        filled(empty, (0..).map(exponent))
    }

    /// Gives the percent of 4s, if the extension names another than the usual.
    fn extension(&mut self) -> Result<Option<u8>, RecordError> {
        let (kind, length) = (self.number()?, self.number()?);
        match (kind, self.take(length.try_into().unwrap_or(usize::MAX))?) {
            (LARGER_NEW_TILE, _) | (RULE_SET, b"fibonacci") => Err(RecordError::OtherRules),
            (MODE, name) if name.starts_with(MODE_WITH_MORE_FOURS.as_bytes()) => Ok(Some(20)),
            (MODE, name)
                if OTHER_MODES
                    .iter()
                    .any(|mode| name.starts_with(mode.as_bytes())) =>
            {
                Err(RecordError::OtherRules)
            }
            _ => Ok(None),
        }
    }
}
