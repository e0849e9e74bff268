//! The readable form of a record.

use std::fmt;

use base64::{Engine, prelude::BASE64_URL_SAFE_NO_PAD as BASE64};
use serde::{
    Deserialize, Deserializer, Serialize,
    de::{self, DeserializeOwned, IgnoredAny},
};

use super::{
    error::RecordError,
    played::{Marks, Record, Target},
    unplayed::{MOST_MOVES, Unplayed},
};
use crate::rules::{Direction, Game, GameOptions, Setup};

const FORMAT: &str = "twenty48";
const NEWEST_VERSION: u64 = 3;
/// Each try may read the whole text, so only this many opening braces are tried.
const MOST_CANDIDATES: usize = 8;

impl Record {
    pub fn to_json(&self) -> String {
        #[derive(Serialize)]
        struct File {
            format: &'static str,
            version: u64,
            #[serde(with = "setup_fields")]
            setup: Setup,
            marks: Marks,
            /// The score is written for people to read. A reader always works it out from the moves.
            score: u64,
            #[serde(skip_serializing_if = "Option::is_none")]
            target: Option<Target>,
            moves: String,
            #[serde(skip_serializing_if = "String::is_empty")]
            tiles: String,
        }
        let file = File {
            format: FORMAT,
            version: NEWEST_VERSION,
            setup: *self.game.setup(),
            marks: self.marks,
            score: self.game.score(),
            moves: self.game.moves().iter().map(|way| way.letter()).collect(),
            target: self.target,
            tiles: BASE64.encode(self.game.given_tiles()),
        };
        serde_json::to_string_pretty(&file).expect("plain fields always serialise") + "\n"
    }
}

pub fn read(text: &str) -> Result<Unplayed, RecordError> {
    #[derive(Deserialize)]
    struct File<Aim, Tiles> {
        setup: Option<TypedSetup>,
        #[serde(default)]
        marks: Marks,
        moves: Option<String>,
        target: Option<Aim>,
        tiles: Option<Tiles>,
    }
    let (json, version) = find_json(text, FORMAT, NEWEST_VERSION)?;
    let file: File<Target, String> = match version {
        // In version 1 these two names were free for anything.
        1 => {
            let File::<IgnoredAny, IgnoredAny> {
                setup,
                marks,
                moves,
                ..
            } = first_value(json)?;
            File {
                setup,
                marks,
                moves,
                target: None,
                tiles: None,
            }
        }
        _ => first_value(json)?,
    };
    let setup = file
        .setup
        .ok_or(RecordError::MissingField("setup"))?
        .check()?;
    let letters = file.moves.ok_or(RecordError::MissingField("moves"))?;
    if letters.bytes().filter(u8::is_ascii_alphabetic).count() > MOST_MOVES {
        return Err(RecordError::TooManyMoves);
    }
    let moves = Direction::parse_all(&letters).map_err(RecordError::MoveLetter)?;
    let tiles = BASE64
        .decode(file.tiles.unwrap_or_default())
        .map_err(|_| RecordError::MissingField("tiles"))?;
    let (game, marks) = (Game::with_tiles(setup, tiles.into()), file.marks);
    Ok(Unplayed::new(
        Record {
            marks,
            target: file.target,
            ..game.into()
        },
        moves,
    ))
}

/// Finds the JSON object whose `format` is the one given, among any other text. Returns the text from
/// its opening brace on, and its version.
pub fn find_json<'a>(
    text: &'a str,
    format: &str,
    newest_version: u64,
) -> Result<(&'a str, u64), RecordError> {
    #[derive(Deserialize)]
    struct Label {
        format: Option<Scalar>,
        version: Option<Scalar>,
    }
    let is_format = |&at: &usize| {
        let before_colon = text[..at].trim_end().strip_suffix(':');
        before_colon.is_some_and(|before| before.trim_end().ends_with("\"format\""))
    };
    let quoted = format!("\"{format}\"");
    let Some(name_at) = text
        .rmatch_indices(&quoted)
        .map(|(at, _)| at)
        .find(is_format)
    else {
        return Err(RecordError::NotARecord);
    };
    let mut error = RecordError::NotARecord;
    for (start, _) in text[..name_at].match_indices('{').take(MOST_CANDIDATES) {
        let json = &text[start..];
        match first_value::<Label>(json) {
            Ok(Label {
                format: Some(found),
                version,
            }) if found.0 == format => {
                return match version.and_then(|version| version.0.parse::<u64>().ok()) {
                    None | Some(0) => Err(RecordError::MissingField("version")),
                    Some(version) if version > newest_version => Err(RecordError::NewerVersion),
                    Some(version) => Ok((json, version)),
                };
            }
            Ok(_) => {}
            Err(malformed) => error = malformed,
        }
    }
    Err(error)
}

/// Stops at the end of the value, whatever follows it.
pub fn first_value<T: DeserializeOwned>(json: &str) -> Result<T, RecordError> {
    T::deserialize(&mut serde_json::Deserializer::from_str(json)).map_err(json_error)
}

pub fn json_error(error: serde_json::Error) -> RecordError {
    match error.is_eof() {
        true => RecordError::JsonCutOff,
        false => RecordError::JsonMalformed {
            line: error.line(),
            column: error.column(),
        },
    }
}

/// A setup's fields before they are checked.
#[derive(Deserialize)]
struct TypedSetup {
    size: Option<Scalar>,
    opening_tiles: Option<Scalar>,
    fours: Option<Scalar>,
    seed: Option<Scalar>,
    board: Option<Scalar>,
}

impl TypedSetup {
    fn check(self) -> Result<Setup, RecordError> {
        let required = |field: Option<Scalar>, name| match field {
            Some(Scalar(text)) => Ok(Some(text)),
            None => Err(RecordError::MissingField(name)),
        };
        let options = GameOptions {
            size: required(self.size, "size")?,
            opening_tiles: required(self.opening_tiles, "opening_tiles")?,
            fours: required(self.fours, "fours")?,
            seed: required(self.seed, "seed")?,
            board: self.board.map(|board| board.0),
        };
        options.setup(0).map_err(RecordError::Setup)
    }
}

/// Serde for a [`Setup`], as records and saved games hold it.
pub mod setup_fields {
    use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};

    use crate::rules::{Setup, Size};

    pub fn serialize<S: Serializer>(setup: &Setup, to: S) -> Result<S::Ok, S::Error> {
        #[derive(Serialize)]
        struct Fields {
            size: Size,
            opening_tiles: u8,
            fours: u8,
            /// A string, since JavaScript rounds large numbers.
            seed: String,
            #[serde(skip_serializing_if = "Option::is_none")]
            board: Option<String>,
        }
        let fields = Fields {
            size: setup.rules.size,
            opening_tiles: setup.rules.opening_tiles,
            fours: setup.rules.fours,
            seed: setup.seed.to_string(),
            board: setup.board.map(|board| board.to_string()),
        };
        fields.serialize(to)
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(from: D) -> Result<Setup, D::Error> {
        (super::TypedSetup::deserialize(from)?.check()).map_err(|_| D::Error::custom("not a setup"))
    }
}

/// Any JSON value as text, so that `4`, `4.0` and `"4"` are alike. A list or an object is skipped
/// without being kept, since it may be huge.
struct Scalar(String);

impl<'de> Deserialize<'de> for Scalar {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        from.deserialize_any(ScalarVisitor).map(Self)
    }
}

struct ScalarVisitor;

impl<'de> de::Visitor<'de> for ScalarVisitor {
    type Value = String;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a number or a string")
    }

    fn visit_str<E>(self, text: &str) -> Result<String, E> {
        Ok(text.to_owned())
    }

    fn visit_u64<E>(self, number: u64) -> Result<String, E> {
        Ok(number.to_string())
    }

    fn visit_i64<E>(self, number: i64) -> Result<String, E> {
        Ok(number.to_string())
    }

    /// A float from 2^53 up has been rounded, and must not pass for a whole number.
    fn visit_f64<E>(self, number: f64) -> Result<String, E> {
        let is_exact = number.abs() < (1u64 << f64::MANTISSA_DIGITS) as f64;
        Ok(if is_exact {
            number.to_string()
        } else {
            format!("≈{number}")
        })
    }

    fn visit_seq<A: de::SeqAccess<'de>>(self, list: A) -> Result<String, A::Error> {
        IgnoredAny.visit_seq(list).map(|_| "[…]".to_owned())
    }

    fn visit_map<A: de::MapAccess<'de>>(self, object: A) -> Result<String, A::Error> {
        IgnoredAny.visit_map(object).map(|_| "{…}".to_owned())
    }
}
