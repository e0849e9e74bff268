//! The share code: `2048v1-`, then a header, the moves and a checksum in base64url.

use base64::{Engine, prelude::BASE64_URL_SAFE_NO_PAD as BASE64};

use super::{Marks, Record, check_length, packing};
use crate::{
    rules::{
        Board, InputError, Rules, Setup,
        board::SIZES,
        notation::HIGHEST_TYPED_EXPONENT,
        setup::{OPENING_TILES, PERCENT_FOURS},
    },
    words,
};

pub const PREFIX: &str = "2048v";
const VERSION: u32 = 1;
/// Size, flags, seed and the number of moves.
const HEADER_BYTES: usize = 1 + 1 + 8 + 4;
const CHECKSUM_BYTES: usize = 4;

impl Record {
    pub fn to_code(&self) -> String {
        let (setup, moves) = (self.game.setup(), self.game.moves());
        let flags = [
            setup.rules.opening_tiles == OPENING_TILES[1],
            setup.rules.fours == PERCENT_FOURS[1],
            setup.board.is_some(),
            self.marks.undo,
            self.marks.coach,
            self.marks.import,
        ];
        let flags = flags
            .iter()
            .rev()
            .fold(0, |byte, &on| byte << 1 | u8::from(on));
        let mut bytes = vec![setup.rules.size, flags];
        bytes.extend(setup.seed.to_le_bytes());
        bytes.extend((moves.len() as u32).to_le_bytes());
        bytes.extend(setup.board.iter().flat_map(Board::cells));
        bytes.extend(packing::pack(moves));
        bytes.extend(crc32fast::hash(&bytes).to_le_bytes());
        format!("{PREFIX}{VERSION}-{}", BASE64.encode(bytes))
    }
}

pub fn read(text: &str) -> Result<Record, InputError> {
    let error = |message: &str| InputError(message.into());
    let altered = || error(words::CODE_ALTERED);
    let payload = find_payload(text)?;
    let start = payload
        .get(..20)
        .ok_or_else(|| error(words::CODE_CUT_OFF))?;
    let start = BASE64.decode(start).map_err(|_| altered())?;
    let header = Header::read(&start).ok_or_else(altered)?;
    let length = HEADER_BYTES + header.cells() + header.moves.div_ceil(4) + CHECKSUM_BYTES;
    if payload.len() < length / 3 * 4 + (length % 3 * 4).div_ceil(3) {
        return Err(error(words::CODE_CUT_OFF));
    }

    let bytes = BASE64.decode(payload).map_err(|_| altered())?;
    let (content, checksum) = bytes.split_last_chunk().ok_or_else(altered)?;
    if bytes.len() != length || crc32fast::hash(content) != u32::from_le_bytes(*checksum) {
        return Err(altered());
    }
    check_length(header.moves)?;
    let (cells, moves) = content[HEADER_BYTES..].split_at(header.cells());
    let setup = header.setup(cells).ok_or_else(altered)?;
    let moves = packing::unpack(moves, header.moves).ok_or_else(altered)?;
    let [undo, coach, import] = [3, 4, 5].map(|bit| header.flag(bit));
    Record::replay(
        setup,
        &moves,
        Marks {
            undo,
            coach,
            import,
        },
    )
}

/// The base64 part, from within a link or a message, with any wrapping and quoting taken out.
fn find_payload(text: &str) -> Result<String, InputError> {
    let is_wrapping = |c: char| c.is_whitespace() || ">\u{ad}\u{200b}\u{feff}".contains(c);
    let joined = text.replace(is_wrapping, "");
    let tagged = joined.match_indices(PREFIX).find_map(|(start, _)| {
        let (version, rest) = joined[start + PREFIX.len()..].split_at_checked(2)?;
        Some((version.strip_suffix('-')?.parse::<u32>().ok()?, rest))
    });
    let is_base64 = |c: &char| c.is_ascii_alphanumeric() || "-_".contains(*c);
    match tagged {
        Some((VERSION, rest)) => Ok(rest.chars().take_while(is_base64).collect()),
        Some((version @ 2.., _)) => Err(InputError(words::record_from_newer_version(version))),
        _ => Err(InputError(words::NOT_A_RECORD.into())),
    }
}

struct Header {
    size: u8,
    flags: u8,
    seed: u64,
    moves: usize,
}

impl Header {
    fn read(bytes: &[u8]) -> Option<Self> {
        let (&[size, flags], rest) = bytes.split_first_chunk()?;
        let (seed, rest) = rest.split_first_chunk()?;
        SIZES.contains(&size.into()).then_some(Self {
            size,
            flags,
            seed: u64::from_le_bytes(*seed),
            moves: u32::from_le_bytes(*rest.first_chunk()?) as usize,
        })
    }

    fn flag(&self, bit: u8) -> bool {
        self.flags >> bit & 1 == 1
    }

    /// The number of cells of the typed board, if there is one.
    fn cells(&self) -> usize {
        usize::from(self.flag(2)) * usize::from(self.size).pow(2)
    }

    fn setup(&self, cells: &[u8]) -> Option<Setup> {
        let rules = Rules {
            size: self.size,
            opening_tiles: OPENING_TILES[usize::from(self.flag(0))],
            fours: PERCENT_FOURS[usize::from(self.flag(1))],
        };
        let mut setup = Setup::seeded(rules, self.seed);
        if self.flag(2) {
            let board = setup.board.insert(Board::empty(self.size.into()));
            for (cell, &exponent) in cells.iter().enumerate() {
                board.set(cell, exponent);
            }
            (1..=HIGHEST_TYPED_EXPONENT)
                .contains(&board.highest())
                .then_some(())?;
        }
        Some(setup)
    }
}
