//! The readable form of a record.

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::{Marks, Record, check_length};
use crate::{
    rules::{Direction, GameOptions, InputError, Setup},
    words,
};

const FORMAT: &str = "twenty48";
const VERSION: u64 = 1;

/// A setup as JSON holds it.
#[derive(Serialize, Deserialize)]
pub struct SetupFields {
    size: u64,
    opening_tiles: u64,
    fours: u64,
    /// Written as a string, since JavaScript rounds large numbers. A number is read too.
    seed: Value,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    board: Option<String>,
}

impl From<Setup> for SetupFields {
    fn from(setup: Setup) -> Self {
        Self {
            size: setup.rules.size.into(),
            opening_tiles: setup.rules.opening_tiles.into(),
            fours: setup.rules.fours.into(),
            seed: setup.seed.to_string().into(),
            board: setup.board.map(|board| board.to_string()),
        }
    }
}

impl TryFrom<SetupFields> for Setup {
    type Error = InputError;

    fn try_from(fields: SetupFields) -> Result<Self, InputError> {
        let seed = fields.seed.as_str().map(str::to_owned);
        let options = GameOptions {
            size: Some(fields.size.to_string()),
            seed: seed.or_else(|| Some(fields.seed.to_string())),
            board: fields.board,
            opening_tiles: Some(fields.opening_tiles.to_string()),
            fours: Some(fields.fours.to_string()),
        };
        options.setup()
    }
}

#[derive(Deserialize)]
struct Label {
    format: Option<String>,
    version: Option<u64>,
}

#[derive(Serialize, Deserialize)]
struct File {
    format: String,
    version: u64,
    setup: SetupFields,
    #[serde(default)]
    marks: Marks,
    /// For people to read. The score always comes from the moves.
    #[serde(skip_deserializing)]
    score: u64,
    moves: String,
}

impl Record {
    pub fn to_json(&self) -> String {
        let file = File {
            format: FORMAT.into(),
            version: VERSION,
            setup: (*self.game.setup()).into(),
            marks: self.marks,
            score: self.game.score(),
            moves: self.game.moves().iter().map(|way| way.letter()).collect(),
        };
        serde_json::to_string_pretty(&file).expect("plain fields always serialise") + "\n"
    }
}

pub fn read(text: &str) -> Result<Record, InputError> {
    let unreadable = |error: serde_json::Error| match error.is_eof() {
        true => InputError(words::RECORD_CUT_OFF.into()),
        false => InputError(words::record_unreadable(words::shortened(
            &error.to_string(),
            120,
        ))),
    };
    let label: Label = serde_json::from_str(text).map_err(unreadable)?;
    match (label.format.as_deref(), label.version) {
        (Some(FORMAT), Some(VERSION)) => {}
        (Some(FORMAT), Some(version @ 2..)) => {
            return Err(InputError(words::record_from_newer_version(version)));
        }
        _ => return Err(InputError(words::NOT_A_RECORD.into())),
    }
    let file: File = serde_json::from_str(text).map_err(unreadable)?;
    check_length(file.moves.bytes().filter(u8::is_ascii_alphabetic).count())?;
    let moves = Direction::parse_all(&file.moves)?;
    Record::replay(file.setup.try_into()?, &moves, file.marks)
}
