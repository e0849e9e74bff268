//! The share code: `2048v3-`, then a header, the moves and a checksum in base64url.
//!
//! A plain game on a square board is written in version 1, whose header makes its link 28 characters
//! shorter. Version 2 is only read.

use base64::{Engine, prelude::BASE64_URL_SAFE_NO_PAD as BASE64};

use super::{
    error::RecordError,
    packing,
    played::{Marks, Record, Target},
    unplayed::{MOST_MOVES, Unplayed},
};
use crate::rules::{Board, Game, Rules, Setup, Size, notation::HIGHEST_TYPED_EXPONENT};

const PREFIX: &str = "2048v";
const NEWEST_VERSION: u32 = 3;
/// Size, flags, seed and the number of moves.
const HEADER_BYTES: usize = 1 + 1 + 8 + 4;
/// Version 2 adds more flags, the number of given tiles, and two scores.
const ADDED_BYTES: usize = 1 + 4 + 8 + 8;
const CHECKSUM_BYTES: usize = 4;
/// Each candidate may be long, so only this many in one text are tried.
const MOST_CANDIDATES: usize = 8;

const TWO_OPENING_TILES: u8 = 1;
const MORE_FOURS: u8 = 1 << 1;
const TYPED_BOARD: u8 = 1 << 2;
const UNDO: u8 = 1 << 3;
const COACH: u8 = 1 << 4;
const IMPORT: u8 = 1 << 5;
const KNOWN_FLAGS: u8 = TWO_OPENING_TILES | MORE_FOURS | TYPED_BOARD | UNDO | COACH | IMPORT;

const SEEN: u8 = 1;
const TARGET: u8 = 1 << 1;
const TARGET_ASSISTED: u8 = 1 << 2;
const TARGET_IS_A_REPLY: u8 = 1 << 3;

const fn header_bytes(version: u32) -> usize {
    HEADER_BYTES + if version == 1 { 0 } else { ADDED_BYTES }
}

/// Enough base64 to decode to a whole header.
const fn header_characters(version: u32) -> usize {
    header_bytes(version).div_ceil(3) * 4
}

impl Record {
    pub fn to_code(&self) -> String {
        let (setup, marks, moves) = (self.game.setup(), self.marks, self.game.moves());
        let flag = |flag: u8, is_set: bool| if is_set { flag } else { 0 };
        let flags = flag(TWO_OPENING_TILES, setup.rules.opening_tiles == 2)
            | flag(MORE_FOURS, setup.rules.fours == 20)
            | flag(TYPED_BOARD, setup.board.is_some())
            | flag(UNDO, marks.undo)
            | flag(COACH, marks.coach)
            | flag(IMPORT, marks.import);
        let (size, tiles) = (setup.rules.size, self.game.given_tiles());
        let is_plain = size.is_square() && self.target.is_none() && !marks.seen && tiles.is_empty();
        let (version, rows) = if is_plain {
            (1, 0)
        } else {
            (NEWEST_VERSION, size.rows())
        };
        let mut bytes = vec![(rows << 4 | size.columns()) as u8, flags];
        bytes.extend(setup.seed.to_le_bytes());
        bytes.extend((moves.len() as u32).to_le_bytes());
        if !is_plain {
            let against = self.target.and_then(|target| target.against);
            bytes.push(
                flag(SEEN, marks.seen)
                    | flag(TARGET, self.target.is_some())
                    | flag(
                        TARGET_ASSISTED,
                        self.target.is_some_and(|target| target.assisted),
                    )
                    | flag(TARGET_IS_A_REPLY, against.is_some()),
            );
            bytes.extend((tiles.len() as u32).to_le_bytes());
            bytes.extend(self.target.map_or(0, |target| target.score).to_le_bytes());
            bytes.extend(against.unwrap_or(0).to_le_bytes());
        }
        bytes.extend(setup.board.iter().flat_map(Board::cells));
        bytes.extend(packing::pack(moves));
        bytes.extend(tiles.iter());
        bytes.extend(crc32fast::hash(&bytes).to_le_bytes());
        format!("{PREFIX}{version}-{}", BASE64.encode(bytes))
    }
}

/// The first code in the text that opens, or else the error of the first that does not.
pub fn read(text: &str) -> Result<Unplayed, RecordError> {
    // Mail wraps and quotes long lines.
    let joined = text.replace(|c: char| c.is_whitespace() || c == '>', "");
    let mut first_error = None;
    for (version, payload) in candidates(&joined).take(MOST_CANDIDATES) {
        let error = match version {
            // Such as the name of a file.
            2.. if payload.len() < header_characters(1) => continue,
            1..=NEWEST_VERSION => match read_payload(version, payload) {
                Ok(read) => return Ok(read),
                Err(error) => error,
            },
            0 => continue,
            _ => RecordError::NewerVersion,
        };
        first_error.get_or_insert(error);
    }
    Err(first_error.unwrap_or(RecordError::NotARecord))
}

/// The version and the base64 after each `2048v1-` or the like.
fn candidates(text: &str) -> impl Iterator<Item = (u32, &str)> {
    let is_base64 = |c: char| c.is_ascii_alphanumeric() || c == '-' || c == '_';
    text.match_indices(PREFIX).filter_map(move |(start, _)| {
        let tagged = &text[start + PREFIX.len()..];
        let (version, rest) = tagged.split_at(tagged.find(|c: char| !c.is_ascii_digit())?);
        let version = version.parse().ok()?;
        Some((
            version,
            rest.strip_prefix('-')?.split(|c| !is_base64(c)).next()?,
        ))
    })
}

/// The header says where the code ends, so words that follow it do no harm.
fn read_payload(version: u32, payload: &str) -> Result<Unplayed, RecordError> {
    let start = payload
        .get(..header_characters(version))
        .ok_or(RecordError::CodeCutOff)?;
    let header = Header::read(version, start).ok_or(RecordError::CodeAltered)?;
    let known_length =
        header_bytes(version) + header.cells() + header.moves.div_ceil(4) + CHECKSUM_BYTES;
    let code = base64::encoded_len(known_length.saturating_add(header.tiles), false)
        .and_then(|end| payload.get(..end));

    // A new flag may add bytes, and then only the end of the text can be the end of the code.
    if (header.has(!KNOWN_FLAGS) || header.more_flags >= TARGET_IS_A_REPLY << 1)
        && code
            .and_then(checked)
            .or_else(|| checked(payload))
            .is_some()
    {
        return Err(RecordError::NewerVersion);
    }
    let content = checked(code.ok_or(RecordError::CodeCutOff)?).ok_or(RecordError::CodeAltered)?;
    if header.moves > MOST_MOVES {
        return Err(RecordError::TooManyMoves);
    }
    let (cells, rest) = content[header_bytes(version)..].split_at(header.cells());
    let (moves, tiles) = rest.split_at(header.moves.div_ceil(4));
    let setup = header.setup(cells).ok_or(RecordError::CodeInvalid)?;
    let moves = packing::unpack(moves, header.moves).ok_or(RecordError::CodeInvalid)?;
    let marks = Marks {
        undo: header.has(UNDO),
        coach: header.has(COACH),
        import: header.has(IMPORT),
        seen: header.more_flags & SEEN != 0,
    };
    let (game, target) = (Game::with_tiles(setup, tiles.into()), header.target());
    Ok(Unplayed::new(
        Record {
            marks,
            target,
            ..game.into()
        },
        moves,
    ))
}

/// The bytes before the checksum, if it matches.
fn checked(code: &str) -> Option<Vec<u8>> {
    let bytes = BASE64.decode(code).ok()?;
    let (content, checksum) = bytes.split_last_chunk()?;
    (crc32fast::hash(content) == u32::from_le_bytes(*checksum)).then(|| content.to_vec())
}

struct Header {
    rows: usize,
    columns: usize,
    flags: u8,
    seed: u64,
    moves: usize,
    more_flags: u8,
    tiles: usize,
    scores: [u64; 2],
}

impl Header {
    fn read(version: u32, base64: &str) -> Option<Self> {
        let bytes = BASE64.decode(base64).ok()?;
        let (&[size, flags], rest) = bytes.split_first_chunk()?;
        let (seed, rest) = rest.split_first_chunk()?;
        let (moves, rest) = rest.split_first_chunk()?;
        let added = rest.first_chunk().unwrap_or(&[0; ADDED_BYTES]);
        let (tiles, scores) = added[1..].split_first_chunk()?;
        let [rows, columns] = if version < 3 {
            [size; 2]
        } else {
            [size >> 4, size & 15]
        };
        Some(Self {
            rows: rows.into(),
            columns: columns.into(),
            flags,
            seed: u64::from_le_bytes(*seed),
            moves: u32::from_le_bytes(*moves) as usize,
            more_flags: added[0],
            tiles: u32::from_le_bytes(*tiles) as usize,
            scores: [scores.first_chunk()?, scores.last_chunk()?]
                .map(|&bytes| u64::from_le_bytes(bytes)),
        })
    }

    fn target(&self) -> Option<Target> {
        let (has, [score, against]) = (|flag: u8| self.more_flags & flag != 0, self.scores);
        has(TARGET).then_some(Target {
            score,
            assisted: has(TARGET_ASSISTED),
            against: has(TARGET_IS_A_REPLY).then_some(against),
        })
    }

    fn has(&self, flag: u8) -> bool {
        self.flags & flag != 0
    }

    /// The number of cells of the typed board, if there is one.
    fn cells(&self) -> usize {
        usize::from(self.has(TYPED_BOARD)) * self.rows * self.columns
    }

    fn setup(&self, cells: &[u8]) -> Option<Setup> {
        let rules = Rules {
            size: Size::new(self.rows, self.columns)?,
            opening_tiles: if self.has(TWO_OPENING_TILES) { 2 } else { 1 },
            fours: if self.has(MORE_FOURS) { 20 } else { 10 },
        };
        let mut setup = Setup::seeded(rules, self.seed);
        if self.has(TYPED_BOARD) {
            let board = setup.board.insert(Board::empty(rules.size));
            for (cell, &exponent) in cells.iter().enumerate() {
                board.set(cell, exponent);
            }
            if !(1..=HIGHEST_TYPED_EXPONENT).contains(&board.highest()) {
                return None;
            }
        }
        Some(setup)
    }
}
